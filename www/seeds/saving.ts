// Saves pasted hashes, whichever box they were pasted into, and says what was saved.
import { type Pasted, type Receipt, type Scheme, verifyReveal } from "faircheck";
import { casinoOf, casinos, hasSeeds, titleOf } from "../engine.ts";
import type { Fields } from "../forms/common.ts";
import { note } from "../parts/index.ts";
import { act, type Said } from "../parts/said.ts";
import { saveReceipt } from "../storage/receipts.ts";
import { glimpse, rememberReveal } from "../storage/reveals.ts";
import { type Details, savedReceipt } from "../storage/shelves.ts";
import { lang, Refusal, t, type WordKey, when } from "../words/index.ts";

export type PastedSeeds = Extract<Pasted, { kind: "seeds" }>;

/** The casino that pasted seeds name. A game number means a game at a table. */
export const schemeOfSeeds = ({ scheme, gameNo }: PastedSeeds) =>
  scheme ?? (gameNo ? casinos().find((casino) => casino.protocol === "table")?.id : undefined);

/** Beside a revealed seed, a bare hash is that seed's. */
const activeIn = ({ serverSeed, commit, activeCommit }: PastedSeeds) => activeCommit ?? (serverSeed ? null : commit);

/** The hashes in a paste whose seeds are still secret. */
export const announcedIn = (seeds: PastedSeeds) => [activeIn(seeds), seeds.nextCommit].filter((hash) => hash !== null);

/** How many bets were made on a pair before its hash was saved, as a receipt says it. */
export function playedBefore(scheme: Scheme, bets: number | string | null): Details {
  if (bets === null) return {};
  const first = BigInt(casinoOf(scheme)?.firstNonce ?? 0);
  return BigInt(bets) === 0n ? { fresh: true } : { lastNonce: String(first + BigInt(bets) - 1n) };
}

/** Throws if it was not saved. */
function save(draft: Omit<Receipt, "savedAt">, words: WordKey): Said {
  const { receipt, isNew } = saveReceipt(draft);
  if (isNew) return () => note("good", t(words, { casino: titleOf(receipt.scheme) }));
  return () => note("info", t("savedBefore", { when: when(receipt.savedAt) }));
}

export function saveHash(scheme: Scheme | undefined, commit: string, details: Fields = {}): Said {
  const casino = casinoOf(scheme);
  if (!casino) throw new Refusal(() => t("chooseCasinoFirst"));
  if (!hasSeeds(casino)) throw new Refusal(() => t("nothingToSave"));
  const game = casino.pairScope === "game" ? details.game : undefined;
  const draft = { ...details, game, scheme: casino.id, commit } as Receipt;
  return save(draft, casino.protocol === "table" ? "savedTable" : "savedPair");
}

/** Nothing can have been played on a pair that is not active yet. */
export function saveNext(scheme: Scheme, commit: string, follows?: string): Said {
  if (commit === follows) throw new Refusal(() => t("notTheNext"));
  const game = savedReceipt(scheme, follows)?.game;
  return save({ scheme, commit, game, follows, fresh: true }, "savedNext");
}

/** Notes that a seed was seen, so that its hash can no longer be saved as if it were secret. Gives that hash. */
export function noteRevealed(
  { serverSeed, gameNo }: Fields,
  scheme: Scheme | undefined,
  keep: (hash: string, seed: string) => unknown = glimpse,
) {
  if (typeof serverSeed !== "string") return undefined;
  const { hash } = verifyReveal(serverSeed, { lang, scheme, gameNo: gameNo?.toString() });
  keep(hash, serverSeed);
  return hash;
}

/** Saves the active and the next hash of a window or an answer. Throws unless all of them were saved. */
export function saveSeeds(seeds: PastedSeeds, scheme?: Scheme): Said {
  if (announcedIn(seeds).length === 0) {
    act(() => void noteRevealed(seeds, scheme));
    throw new Refusal(() => t(seeds.serverSeed ? "isASeed" : "noHashFound"));
  }
  if (!scheme) throw new Refusal(() => t("chooseCasinoFirst"));
  const revealed = noteRevealed(seeds, scheme, rememberReveal);
  const active = activeIn(seeds);
  // Only a rotate answer says that its pair came right after the revealed one. A window may show an older pair.
  const follows = seeds.rotated ? revealed : undefined;
  const details = {
    clientSeed: (seeds.activeCommit ? seeds.activeClientSeed : seeds.clientSeed) ?? undefined,
    gameNo: seeds.gameNo ?? undefined,
    seat: seeds.seat ?? undefined,
    game: savedReceipt(scheme, follows)?.game,
    follows,
    ...playedBefore(scheme, seeds.betsMade),
  };
  const said = [
    active && saveHash(scheme, active, details),
    seeds.nextCommit && saveNext(scheme, seeds.nextCommit, active ?? undefined),
  ];
  return () => said.map((say) => (say ? say() : null));
}
