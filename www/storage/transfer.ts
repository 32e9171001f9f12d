// Everything that is stored, to and from one versioned file.
import { trimChecks } from "./checks.ts";
import { withReveal } from "./receipts.ts";
import { checks, credits, receipts, reveals, SHELVES, unreadable } from "./shelves.ts";
import { isOwnKey, readText, type Shelf, type Unreadable, writeText } from "./store.ts";

const FORMAT = "faircheck-export";
const VERSION = 1;
/** Several times what any browser lets a page store. */
export const LARGEST_IMPORT = 32 << 20;

/** Why a file was not imported. Its message is the key of the words that say so. */
export class ImportRefused extends Error {
  declare message: "importDamaged" | "importNewer";
}

export function exportText(): string {
  const lists = {
    receipts: receipts.all().map(withReveal),
    reveals: reveals.all(),
    checks: checks.all(),
    credits: credits.all(),
  };
  return JSON.stringify(
    { format: FORMAT, version: VERSION, exportedAt: new Date().toISOString(), ...lists, unreadable: unreadable() },
    null,
    1,
  );
}

/** Every key and value that the file would store, or a refusal. Nothing is written here. */
function entriesOf(text: string): Unreadable[] {
  const file = JSON.parse(text);
  if (file.format !== FORMAT) throw new Error();
  if (file.version !== VERSION) throw new ImportRefused(file.version > VERSION ? "importNewer" : "importDamaged");
  const importedAt = new Date().toISOString();
  const stored = (Object.entries(SHELVES) as [string, Shelf<object>][]).flatMap(([name, shelf]) =>
    (file[name] as unknown[])
      .map(shelf.clean)
      .map((entry) => ({ key: shelf.keyOf(entry), value: JSON.stringify({ ...entry, importedAt }) })),
  );
  // These stay unreadable: under their own keys they could pass for entries that were never imported.
  const aside = (file.unreadable as Unreadable[]).map(({ key, value }) => {
    if (!isOwnKey(key) || typeof value !== "string") throw new Error();
    return { key: key.startsWith("faircheck:imported:") ? key : `faircheck:imported:${key}`, value };
  });
  return [...stored, ...aside];
}

/** Adds what this browser lacks, and returns how many entries that was. It adds all of them or none. */
export function importText(text: string): number {
  let entries: Unreadable[];
  try {
    entries = entriesOf(text);
  } catch (error) {
    throw error instanceof ImportRefused ? error : new ImportRefused("importDamaged");
  }
  const written: string[] = [];
  try {
    for (const { key, value } of entries) {
      if (readText(key) !== null) continue;
      writeText(key, value);
      written.push(key);
    }
  } catch (error) {
    for (const key of written) localStorage.removeItem(key);
    throw error;
  }
  trimChecks();
  return written.length;
}
