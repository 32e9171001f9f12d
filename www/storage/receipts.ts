// Saved hashes, and what the engine is told of them.
import { type Options, type Receipt, readReceipt, type Scheme, verifyReveal } from "faircheck";
import { lang, Refusal, t, when } from "../words/index.ts";
import { revealOf } from "./reveals.ts";
import {
  type Detail,
  type Details,
  newestFirst,
  receipts,
  reveals,
  type SavedReceipt,
  savedReceipt,
} from "./shelves.ts";
import { allOrNothing } from "./store.ts";

export const newestReceipts = () => receipts.all().sort((a, b) => newestFirst(a.savedAt, b.savedAt));

export const isOpened = (receipt: Receipt) => reveals.withId(receipt.commit) !== undefined;

export const unopenedReceipts = () => newestReceipts().filter((receipt) => !isOpened(receipt));

/** The hashes that were announced to come after this one. The first is the casino's promise. */
export const successorsOf = (scheme: Scheme, commit: string) =>
  newestReceipts()
    .filter((other) => other.scheme === scheme && other.follows === commit)
    .reverse();

/** Files disagree on a detail that the player never gave here. Either value could mislead, so neither is used. */
export const isUnsettled = ({ fromFile = [], conflicts = {} }: SavedReceipt) => fromFile.some((key) => conflicts[key]);

export const usableReceipts = (): Receipt[] =>
  receipts
    .all()
    .filter((receipt) => !isUnsettled(receipt))
    .map((receipt) => ({ ...receipt, revealedAt: revealOf(receipt.commit)?.revealedAt }));

/** Everything that the player has saved, as the engine takes it. */
export const knowledge = (): Options => ({
  lang,
  receipts: usableReceipts(),
  rememberedSeeds: reveals.all().map((reveal) => reveal.serverSeed),
});

function refuseIfRevealed(commit: string) {
  const reveal = revealOf(commit);
  if (reveal) throw new Refusal(() => t("alreadyRevealed", { when: when(reveal.revealedAt) }));
}

/** A seed and a hash look alike. It shows only if we have seen this seed, or saved the hash that it opens. */
function refuseIfSeed(value: string) {
  const wasSeen = reveals.all().some((reveal) => reveal.serverSeed.toLowerCase() === value);
  const others = receipts.all().filter((receipt) => receipt.commit !== value);
  if (wasSeen || verifyReveal(value, { receipts: others }).status === "pass") throw new Refusal(() => t("isASeed"));
}

/** Saves a hash. If it is saved already, the first save stands and only gains details that it lacked. */
export function saveReceipt(draft: Omit<Receipt, "savedAt">): { receipt: SavedReceipt; isNew: boolean } {
  const receipt = readReceipt({ ...draft, savedAt: new Date().toISOString() }, { lang });
  refuseIfRevealed(receipt.commit);
  refuseIfSeed(receipt.commit);
  const isNew = receipts.add(receipt);
  navigator.storage?.persist?.().catch(() => {});
  // Bets counted now may have been made since the first save, which proves them.
  const { lastNonce: _, ...lasting } = receipt;
  return { receipt: isNew ? receipt : addDetails(receipt, lasting), isNew };
}

/** The stored form of a receipt, in case another tab has changed it. */
function stored(shown: Receipt): SavedReceipt {
  const receipt = savedReceipt(shown.scheme, shown.commit);
  if (!receipt) throw new Refusal(() => t("receiptGone"));
  return receipt;
}

/** Each detail can be added once, until the reveal. */
export function addDetails(shown: Receipt, details: Details): SavedReceipt {
  refuseIfRevealed(shown.commit);
  const receipt = stored(shown);
  const fuller = { ...readReceipt({ ...details, ...receipt }, { lang }), ...receipt };
  receipts.put(fuller);
  return fuller;
}

/** Files an unopened hash under another casino or game, with the hash announced to follow it. Their times stay. */
export function moveReceipt(shown: Receipt, scheme: Scheme, game?: string) {
  refuseIfRevealed(shown.commit);
  const later = successorsOf(shown.scheme, shown.commit).filter((next) => !isOpened(next));
  allOrNothing(() => {
    for (const receipt of [stored(shown), ...later]) {
      const moved = decided({ ...receipt, scheme }, "game", game);
      if (scheme === receipt.scheme) receipts.put(moved);
      else if (receipts.add(moved)) receipts.remove(receipt);
      else throw new Refusal(() => t("savedThereToo"));
    }
  });
}

/** A receipt with one detail as the player has just given it, whatever files said. */
function decided(receipt: SavedReceipt, key: Detail, value: unknown): SavedReceipt {
  const fromFile = receipt.fromFile?.filter((other) => other !== key);
  const others = Object.entries(receipt.conflicts ?? {}).filter(([other]) => other !== key);
  const changed = { ...receipt, [key]: value };
  readReceipt(changed, { lang });
  return receipts.clean({
    ...changed,
    fromFile,
    conflicts: others.length > 0 ? Object.fromEntries(others) : undefined,
  });
}

export const settleConflict = (shown: Receipt, key: Detail, value: unknown) =>
  receipts.put(decided(stored(shown), key, value));
