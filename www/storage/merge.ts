// Joins an imported entry to the stored one. Importing twice changes nothing, and the order of imports does not matter.
import { claimOf, setApart } from "./checks.ts";
import { type Check, DETAILS, type Detail, newestFirst, type Reveal, type SavedReceipt } from "./shelves.ts";

const textOf = (value: unknown) => JSON.stringify(value, (key, part) => (key === "importedAt" ? undefined : part));

/** Where nothing else tells two values apart, their spelling does, so that neither wins by coming first. */
const bySpelling = (a: unknown, b: unknown) => Number(textOf(a) > textOf(b)) - Number(textOf(a) < textOf(b));

const isEarlier = (a: string, b: string) => (newestFirst(b, a) || bySpelling(a, b)) < 0;

export const sameEntry = (a: unknown, b: unknown) => textOf(a) === textOf(b);

const valuesOf = (receipt: SavedReceipt | undefined, key: Detail) =>
  [receipt?.[key], ...(receipt?.conflicts?.[key] ?? [])].filter((value) => value !== undefined);

/** The earlier save wins, and missing details fill in. A detail given here stays, with any other value beside it. */
export function mergeReceipts(here: SavedReceipt | undefined, incoming: SavedReceipt): SavedReceipt {
  const { scheme, commit, savedAt, importedAt } = here && !isEarlier(incoming.savedAt, here.savedAt) ? here : incoming;
  const merged: SavedReceipt = { scheme, commit, savedAt, importedAt };
  for (const key of DETAILS) {
    const values = [...new Set([...valuesOf(here, key), ...valuesOf(incoming, key)])].sort(bySpelling);
    if (values.length === 0) continue;
    const own = here?.fromFile?.includes(key) ? undefined : here?.[key];
    const others = values.filter((value) => value !== (own ?? values[0]));
    Object.assign(merged, { [key]: own ?? values[0] });
    if (own === undefined) merged.fromFile = [...(merged.fromFile ?? []), key];
    if (others.length > 0) merged.conflicts = { ...merged.conflicts, [key]: others };
  }
  return merged;
}

/** The earlier sight wins. A seed that was seen here is never changed. */
export function mergeReveals(here: Reveal | undefined, incoming: Reveal): Reveal {
  if (!here) return incoming;
  const seen = here.importedAt && bySpelling(incoming.serverSeed, here.serverSeed) < 0 ? incoming : here;
  return {
    ...seen,
    revealedAt: isEarlier(incoming.revealedAt, here.revealedAt) ? incoming.revealedAt : here.revealedAt,
  };
}

/** A check made here stays, and else the newer one. A failed one that gives way is returned under a key of its own. */
export function mergeChecks(here: Check | undefined, incoming: Check): { kept: Check; apart?: Check } {
  if (!here) return { kept: incoming };
  const isNewer = (newestFirst(incoming.checkedAt, here.checkedAt) || bySpelling(incoming, here)) < 0;
  const [kept, other] = here.importedAt && isNewer ? [incoming, here] : [here, incoming];
  const saysTheSame = kept.verdict === "failed" && claimOf(kept) === claimOf(other);
  return { kept, apart: other.verdict === "failed" && !saysTheSame ? setApart(other) : undefined };
}
