// Saved commits, and the seeds seen revealed.
import { type Options, type Receipt, readReceipt } from "faircheck";
import { lang, t, when } from "../words/index.ts";
import { type Reveal, receipts, reveals, type SavedReceipt } from "./shelves.ts";

export type Details = Pick<Receipt, "game" | "gameNo" | "seat" | "clientSeed" | "lastNonce">;

/** Reveals that are not stored: those seen through a link, or while storage was full. */
const glimpsed = new Map<string, Reveal>();

export const revealOf = (commit: string) => reveals.at(reveals.prefix + commit) ?? glimpsed.get(commit);

/** Notes the first time that a seed was seen, for as long as the page is open. */
export function glimpse(commit: string, serverSeed: string): Reveal {
  const reveal = revealOf(commit) ?? { commit, serverSeed, revealedAt: new Date().toISOString() };
  glimpsed.set(commit, reveal);
  return reveal;
}

export const rememberReveal = (commit: string, serverSeed: string) => reveals.add(glimpse(commit, serverSeed));

export const newestReceipts = () => receipts.all().sort((a, b) => Date.parse(b.savedAt) - Date.parse(a.savedAt));

export const unopenedReceipts = () => newestReceipts().filter((receipt) => !revealOf(receipt.commit));

export const withReveal = (receipt: SavedReceipt): SavedReceipt => ({
  ...receipt,
  revealedAt: revealOf(receipt.commit)?.revealedAt,
});

/** Everything that the player has saved, as the engine takes it. */
export function knowledge(): Options {
  return {
    lang,
    receipts: receipts.all().map(withReveal),
    serverSeeds: reveals.all().map((reveal) => reveal.serverSeed),
  };
}

function refuseIfRevealed(commit: string) {
  const reveal = revealOf(commit);
  if (reveal) throw new Error(t("alreadyRevealed", { when: when(reveal.revealedAt) }));
}

/** Saves a commit. If it is saved already, the first save stands and only gains details that it lacked. */
export function saveReceipt(draft: Omit<Receipt, "savedAt">): { receipt: SavedReceipt; isNew: boolean } {
  const receipt = readReceipt({ ...draft, savedAt: new Date().toISOString() }, { lang });
  refuseIfRevealed(receipt.commit);
  const isNew = receipts.add(receipt);
  navigator.storage?.persist?.().catch(() => {});
  return { receipt: isNew ? receipt : addDetails(receipt, receipt), isNew };
}

/** Each detail can be added once, until the reveal. What is stored now wins, in case another tab was first. */
export function addDetails(shown: SavedReceipt, details: Details): SavedReceipt {
  refuseIfRevealed(shown.commit);
  const stored = receipts.at(receipts.keyOf(shown));
  if (!stored) throw new Error(t("receiptGone"));
  const fuller = { ...readReceipt({ ...details, ...stored }, { lang }), ...stored };
  receipts.put(fuller);
  return fuller;
}
