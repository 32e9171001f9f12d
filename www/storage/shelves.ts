// What is stored. docs/storage.md describes each entry. A key may be added; any other change needs a migration.
import {
  type CleanRecord,
  type GameId,
  type Receipt,
  type Report,
  readReceipt,
  seedHash,
  type Verdict,
} from "faircheck";
import { isPreference, ownKeys, readText, Shelf, type Unreadable } from "./store.ts";

interface Marked {
  /** When it came in from a file. */
  importedAt?: string;
}

/** What can be known of a saved hash, besides its casino and its time. */
export const DETAILS = ["game", "gameNo", "seat", "clientSeed", "lastNonce", "fresh", "hadBets", "follows"] as const;
export type Detail = (typeof DETAILS)[number];
export type Details = Pick<Receipt, Detail>;

export interface SavedReceipt extends Receipt, Marked {
  /** The details that an import filled in. */
  fromFile?: Detail[];
  /** Other values that imports gave for a detail, until the player picks one. */
  conflicts?: { [Key in Detail]?: Details[Key][] };
}

export interface Reveal extends Marked {
  commit: string;
  serverSeed: string;
  revealedAt: string;
}

/** What the player stated at check time, in place of a receipt. */
export interface Stated {
  commit: string;
}

export const VERDICTS = ["verified", "unproven", "mismatch", "failed"] as const;

export interface Check extends Marked {
  id: string;
  game: GameId;
  verdict: Verdict;
  checkedAt: string;
  record: CleanRecord;
  stated?: Stated;
  origin?: Report["origin"];
  /** The player compared every value with the casino's screen. */
  confirmed?: true;
}

/** A game that counts towards the badge. */
export interface Credit extends Marked {
  id: string;
}

type Rules = Record<string, (value: unknown) => boolean>;

const isText = (value: unknown) => typeof value === "string";
const isHash = (value: unknown) => isText(value) && /^[0-9a-f]{64}$/.test(value);
const isTime = (value: unknown) => isText(value) && /^\d{4}-.*Z$/.test(value) && !Number.isNaN(Date.parse(value));
const isObject = (value: unknown) => typeof value === "object" && value !== null && !Array.isArray(value);
const isDetail = (key: unknown): key is Detail => DETAILS.includes(key as Detail);
const oneOf = (values: readonly unknown[]) => (value: unknown) => values.includes(value);
const optional = (rule: (value: unknown) => boolean) => (value: unknown) => value === undefined || rule(value);

/** Keeps only the named keys, and throws if one breaks its rule. */
function shaped<T>(value: unknown, rules: Rules): T {
  const entries = Object.entries({ ...rules, importedAt: optional(isTime) }).map(([key, rule]) => {
    const field = (value as Record<string, unknown>)[key];
    if (!rule(field)) throw new Error(key);
    return [key, field];
  });
  return Object.fromEntries(entries.filter(([, field]) => field !== undefined));
}

function cleanReceipt(value: unknown): SavedReceipt {
  const { revealedAt: _keptWithTheReveal, ...receipt } = readReceipt(value as Receipt);
  const areValuesOf = ([key, values]: [string, unknown[]]) =>
    isDetail(key) && values.every((other) => readReceipt({ ...receipt, [key]: other })[key] === other);
  const marks = shaped<Marked>(value, {
    savedAt: isTime,
    fromFile: optional((keys) => Array.isArray(keys) && keys.every(isDetail)),
    conflicts: optional((lists) => isObject(lists) && Object.entries(lists as object).every(areValuesOf)),
  });
  return { ...receipt, ...marks };
}

export const receipts = new Shelf("receipt", ({ scheme, commit }: SavedReceipt) => `${scheme}:${commit}`, cleanReceipt);

export const savedReceipt = (scheme?: string, commit?: string) => receipts.withId(`${scheme}:${commit}`);

export const reveals = new Shelf<Reveal>(
  "reveal",
  (reveal) => reveal.commit,
  (value) => shaped(value, { commit: isHash, serverSeed: isText, revealedAt: isTime }),
);

export const checks = new Shelf<Check>(
  "check",
  (check) => check.id,
  (value) =>
    shaped(value, {
      id: isHash,
      game: isText,
      verdict: oneOf(VERDICTS),
      checkedAt: isTime,
      record: isObject,
      stated: optional((stated) => isHash((stated as Stated).commit) && Object.keys(stated as Stated).length === 1),
      origin: optional(oneOf(["typed", "file", "operator"])),
      confirmed: optional(oneOf([true])),
    }),
);

export const credits = new Shelf<Credit>(
  "credit",
  (credit) => credit.id,
  (value) => shaped(value, { id: isHash }),
);

export const SHELVES = { receipts, reveals, checks, credits };

/** A game's key: short and fixed, whatever its client seed. */
export const gameKey = (reportId: string) => seedHash(reportId);

export const newestFirst = (a: string, b: string) => Date.parse(b) - Date.parse(a);

export function unreadable(): Unreadable[] {
  const readable = (key: string) =>
    isPreference(key) || Object.values(SHELVES).some((shelf) => key.startsWith(shelf.prefix) && shelf.at(key));
  return ownKeys().flatMap((key) => (readable(key) ? [] : { key, value: readText(key) ?? "" }));
}
