// Takes in pasted seeds and commits, whichever box they were pasted into.
import { type Pasted, type Receipt, verifyReveal } from "faircheck";
import type { Child } from "../dom.ts";
import { attempt, note } from "../parts.ts";
import { rememberReveal, saveReceipt } from "../storage/receipts.ts";
import { lang, t, when } from "../words/index.ts";

export type PastedSeeds = Extract<Pasted, { kind: "seeds" }>;

/** Saves a commit, and says so. Throws if it was not saved. */
export function save(draft: Omit<Receipt, "savedAt">, message: string): Child {
  const { receipt, isNew } = saveReceipt(draft);
  return isNew ? note("good", message) : note("info", t("savedBefore", { when: when(receipt.savedAt) }));
}

/** Saves the commits in Housebets' seeds or rotate answer. */
export function saveAnnounced({ activeCommit, activeClientSeed, nextCommit }: PastedSeeds): Child[] {
  return [
    activeCommit &&
      attempt(() =>
        save({ scheme: "house", commit: activeCommit, clientSeed: activeClientSeed ?? undefined }, t("savedActive")),
      ),
    nextCommit && attempt(() => save({ scheme: "house", commit: nextCommit }, t("savedNext"))),
  ].filter(Boolean);
}

/** Remembers that a seed was seen, so that its commit can no longer be saved as if it were secret. */
export function noteRevealed(serverSeed: string, gameNo?: string | null) {
  rememberReveal(verifyReveal(serverSeed, { lang, gameNo: gameNo ?? undefined }).hash, serverSeed);
}
