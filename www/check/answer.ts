// Asks the engine about what is on the desk. Nothing here stores or draws.
import { type FaircheckError, type Options, type Report, type Reveal, verifyGame, verifyReveal } from "faircheck";
import { inWorker } from "../background.ts";
import { unlessLong } from "../engine.ts";
import { chosenCasino, chosenGame, formRecord, laterHash } from "../forms/bet.ts";
import type { Fields } from "../forms/common.ts";
import { sampleCommitOf } from "../samples.ts";
import { knowledge } from "../storage/receipts.ts";
import type { Stated } from "../storage/shelves.ts";
import { lang, t } from "../words/index.ts";
import { Work } from "../work.ts";
import { desk, isMine } from "./desk.ts";

export interface Checked {
  kind: "bet";
  report: Report;
  /** What was checked, so that a report or a link can be made of the very same. */
  input: string;
  options: Options;
  /** The server seed had been saved as if it were a hash, and that entry was left out. */
  seedWasSaved: boolean;
}

export type Answer =
  | Checked
  | { kind: "nothing" }
  | { kind: "walking" }
  | { kind: "needs"; what: "casino" | "game" }
  | { kind: "hash"; hash: string }
  | { kind: "seed"; seed: string; reveal: Reveal; isOwnHash: boolean }
  | { kind: "error"; error: FaircheckError };

/** What the player knew, unless this is not the player's bet. */
export const known = (): Options => (isMine() ? knowledge() : { lang });

/** The pasted text still stands for the form if only the casino, the game or the revealed seed was added to it. */
export function standingOriginal(record = formRecord()) {
  const { original } = desk;
  if (!original) return undefined;
  const addable = ["scheme", "game", ...(original.record.serverSeedHash ? ["serverSeed"] : [])];
  const isSame = (key: string) =>
    JSON.stringify(record[key]) === JSON.stringify(original.record[key]) ||
    (addable.includes(key) && original.record[key] === undefined);
  return Object.keys({ ...record, ...original.record }).every(isSame) ? original : undefined;
}

/** The text to check, and what the player has said of it. */
function submission(record: Fields): { input: string; options: Options } {
  const original = standingOriginal(record);
  const [scheme, game] = [chosenCasino()?.id, chosenGame()?.id];
  const options = { lang, scheme, game, typed: original?.typed ?? true, confirmed: desk.confirmed };
  return { input: original?.text ?? JSON.stringify(record), options };
}

function checkOnSeeds(record: Fields, stated?: Stated): Checked {
  const [seed, saved, submitted] = [String(record.serverSeed ?? ""), known(), submission(record)];
  const options: Options = {
    ...saved,
    ...submitted.options,
    receipts: saved.receipts?.filter(({ commit }) => commit !== seed.toLowerCase()),
    serverSeeds: seed ? [seed] : [],
    commit: desk.source === "sample" ? sampleCommitOf(record) : stated?.commit,
    senderCommit: desk.isStrangers ? desk.senderCommit : undefined,
  };
  const seedWasSaved = options.receipts?.length !== saved.receipts?.length;
  const verify = (input: string, options: Options): Checked => {
    return { kind: "bet", report: verifyGame(input, options), input, options, seedWasSaved };
  };
  try {
    return verify(submitted.input, options);
  } catch (error) {
    // A seed added to a paste is used only if it opens the paste's hash. The form's record shows how it differs.
    const isSeedAdded = seed && desk.original && !desk.original.record.serverSeed;
    if (!isSeedAdded || (error as FaircheckError).field !== "serverSeed") throw error;
    return verify(JSON.stringify(record), { ...options, typed: true });
  }
}

/** Told when a long walk ends, is cancelled or starts again. */
export const walkListener = { changed() {} };

/** A walk down a hash chain that is too long for the page's own thread. */
export const walk = new Work<Report>(
  "walk",
  () => walkListener.changed(),
  () => t("walking"),
);

/** A chain needs nothing that the player saved. */
function checkOnChain(record: Fields): Answer {
  const { input, options } = submission(record);
  options.serverSeeds = [laterHash()].filter((hash) => hash !== undefined);
  const checked = (report: Report): Answer => ({ kind: "bet", report, input, options, seedWasSaved: false });
  const report = unlessLong(() => verifyGame(input, { ...options, quick: true }));
  if (report) return checked(report);
  walk.follow([input, options], (tell) => inWorker("verifyGame", [input, options], tell));
  return walk.value ? checked(walk.value) : { kind: "walking" };
}

/** A saved hash that the seed opens counts before the one that came with it. */
function checkSeed({ serverSeed, serverSeedHash, gameNo }: Fields, stated?: Stated): Answer {
  const [seed, options] = [String(serverSeed), known()];
  const against = (commit?: string) => {
    const receipt = options.receipts?.find((receipt) => receipt.commit === commit);
    const scheme = receipt?.scheme ?? chosenCasino()?.id;
    return verifyReveal(seed, { ...options, commit, scheme, gameNo: (gameNo as string) ?? receipt?.gameNo });
  };
  const own = against(stated?.commit);
  if (own.status !== "skipped" || !serverSeedHash) return { kind: "seed", seed, reveal: own, isOwnHash: true };
  return { kind: "seed", seed, reveal: against(String(serverSeedHash)), isOwnHash: false };
}

const hasAny = (record: Fields, keys: string[]) => keys.some((key) => record[key] !== undefined);

/** `stated` tries another hash in place of the one on the desk. */
export function answer(stated = desk.stated): Answer {
  const record = formRecord();
  try {
    if (hasAny(record, ["nonce", "seats", "gameHash", "result", "stake", "payout"])) {
      if (!chosenCasino()) return { kind: "needs", what: "casino" };
      if (!chosenGame()) return { kind: "needs", what: "game" };
      return chosenGame()?.protocol === "chain" ? checkOnChain(record) : checkOnSeeds(record, stated);
    }
    if (record.serverSeed) return checkSeed(record, stated);
    return record.serverSeedHash ? { kind: "hash", hash: String(record.serverSeedHash) } : { kind: "nothing" };
  } catch (error) {
    return { kind: "error", error: error as FaircheckError };
  }
}
