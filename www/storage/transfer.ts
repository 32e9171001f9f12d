// Everything that is stored, to and from one versioned file.
import { seedHash } from "faircheck";
import { Refusal, t } from "../words/index.ts";
import { surplusChecks } from "./checks.ts";
import { mergeChecks, mergeReceipts, mergeReveals, sameEntry } from "./merge.ts";
import {
  type Check,
  type Credit,
  checks,
  credits,
  type Reveal,
  receipts,
  reveals,
  type SavedReceipt,
  unreadable,
} from "./shelves.ts";
import {
  allOrNothing,
  isOwnKey,
  prefer,
  preference,
  readText,
  type Shelf,
  type Unreadable,
  writeText,
} from "./store.ts";

const FORMAT = "faircheck-export";
const VERSION = 1;
const IMPORTED = "faircheck:imported:";
/** Several times what any browser lets a page store. */
export const LARGEST_IMPORT = 32 << 20;

export const damaged = () => new Refusal(() => t("importDamaged"));

export interface Backup {
  receipts: SavedReceipt[];
  reveals: Reveal[];
  checks: Check[];
  credits: Credit[];
  unreadable: Unreadable[];
}

export function exportText(): string {
  const backup: Backup = {
    receipts: receipts.all().map((receipt) => ({ ...receipt, revealedAt: reveals.withId(receipt.commit)?.revealedAt })),
    reveals: reveals.all(),
    checks: checks.all(),
    credits: credits.all(),
    unreadable: unreadable(),
  };
  return JSON.stringify({ format: FORMAT, version: VERSION, exportedAt: new Date().toISOString(), ...backup }, null, 1);
}

export const noteBackup = () => prefer("backedUpAt", new Date().toISOString());

/** How many hashes were saved here since the last backup. */
export function notBackedUp(): number {
  const last = Date.parse(preference("backedUpAt") ?? "") || 0;
  return receipts.all().filter(({ savedAt, importedAt }) => !importedAt && Date.parse(savedAt) > last).length;
}

function parseBackup(text: string): Backup {
  // A backup sent as a message may come back with words or a code fence around it.
  const file = JSON.parse(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1));
  if (file.format === FORMAT && file.version > VERSION) throw new Refusal(() => t("importNewer"));
  if (file.format !== FORMAT || file.version !== VERSION) throw damaged();
  const importedAt = new Date().toISOString();
  const cleaned = <T>(shelf: Shelf<T>, list: unknown[]) => list.map((entry) => ({ ...shelf.clean(entry), importedAt }));
  const backup: Backup = {
    receipts: cleaned(receipts, file.receipts),
    reveals: cleaned(reveals, file.reveals),
    checks: cleaned(checks, file.checks),
    credits: cleaned(credits, file.credits),
    unreadable: file.unreadable,
  };
  if (!backup.unreadable.every(({ key, value }) => isOwnKey(key) && typeof value === "string")) throw damaged();
  // A record nested too deeply to be written is damage too.
  JSON.stringify(backup);
  return backup;
}

/** Reads a whole export, or refuses it. Nothing is written here. */
export function readBackup(text: string): Backup {
  try {
    return parseBackup(text);
  } catch (error) {
    throw error instanceof Refusal ? error : damaged();
  }
}

/** These stay unreadable: under their own keys they could pass for entries that were never imported. */
function keepAside({ key, value }: Unreadable): boolean {
  if (unreadable().some((held) => held.key.startsWith(key) && held.value === value)) return false;
  const aside = key.startsWith(IMPORTED) ? key : `${IMPORTED}${seedHash(JSON.stringify(value)).slice(0, 8)}:${key}`;
  if (readText(aside) !== null) return false;
  writeText(aside, value);
  return true;
}

/** Joins a backup to what is stored, and returns how many entries are new or fuller. */
function join(backup: Backup): number {
  let changes = backup.unreadable.filter(keepAside).length;
  const put = <T>(shelf: Shelf<T>, entry: T) => {
    const clean = shelf.clean(entry);
    if (sameEntry(shelf.at(shelf.keyOf(clean)), clean)) return;
    shelf.put(clean);
    changes++;
  };
  const putCheck = (check: Check) => {
    const { kept, apart } = mergeChecks(checks.withId(check.id), check);
    put(checks, kept);
    if (apart) putCheck(apart);
  };
  for (const receipt of backup.receipts) put(receipts, mergeReceipts(receipts.at(receipts.keyOf(receipt)), receipt));
  for (const reveal of backup.reveals) put(reveals, mergeReveals(reveals.withId(reveal.commit), reveal));
  for (const check of backup.checks) putCheck(check);
  for (const credit of backup.credits) put(credits, credit);
  return changes;
}

/** The import would push this many of the games that were here out of the newest 500. Nothing was changed. */
export class WouldDrop extends Error {
  constructor(readonly count: number) {
    super();
  }
}

/** Imports all of a backup or none of it, and returns how many entries are new or fuller. */
export function importBackup(backup: Backup, mayDrop = false): number {
  const before = new Set(checks.all().map((check) => check.id));
  return allOrNothing(() => {
    const changes = join(backup);
    const surplus = surplusChecks();
    const lost = surplus.filter((check) => before.has(check.id)).length;
    if (lost > 0 && !mayDrop) throw new WouldDrop(lost);
    for (const check of surplus) checks.remove(check);
    return changes - (surplus.length - lost);
  });
}
