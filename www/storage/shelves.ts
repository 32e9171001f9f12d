// What is stored. docs/storage.md describes each entry; changing one means a new version and a migration.
import { type CleanRecord, type GameId, type Receipt, readReceipt, seedHash, type Verdict } from "faircheck";
import { isPreference, ownKeys, readText, Shelf, type Unreadable } from "./store.ts";

interface Marked {
  /** When it came in from a file. */
  importedAt?: string;
}

export type SavedReceipt = Receipt & Marked;

export interface Reveal extends Marked {
  commit: string;
  serverSeed: string;
  revealedAt: string;
}

/** What the player stated at check time, in place of a receipt. */
export interface Stated {
  commit: string;
}

export interface Check extends Marked {
  id: string;
  game: GameId;
  verdict: Verdict;
  checkedAt: string;
  record: CleanRecord;
  stated?: Stated;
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
  return { ...receipt, ...shaped<Marked>(value, { savedAt: isTime }) };
}

export const receipts = new Shelf("receipt", ({ scheme, commit }: SavedReceipt) => `${scheme}:${commit}`, cleanReceipt);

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
      verdict: (verdict) => ["verified", "unproven", "failed"].includes(verdict as string),
      checkedAt: isTime,
      record: isObject,
      stated: optional((stated) => isHash((stated as Stated).commit) && Object.keys(stated as Stated).length === 1),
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

export function unreadable(): Unreadable[] {
  const readable = (key: string) =>
    isPreference(key) || Object.values(SHELVES).some((shelf) => key.startsWith(shelf.prefix) && shelf.at(key));
  return ownKeys().flatMap((key) => (readable(key) ? [] : { key, value: readText(key) ?? "" }));
}
