// What the player adds to a history: its casino and game, revealed seeds, and a hash kept elsewhere.
import type { GameId, Options, PairReport, Scheme } from "faircheck";
import { h } from "../dom.ts";
import { casinoOf } from "../engine.ts";
import { casinoChooser, gameChooser } from "../forms/casino.ts";
import { foldOfInputs } from "../forms/common.ts";
import { textInput, typed } from "../forms/inputs.ts";
import { confirmed } from "../parts/dialog.ts";
import { card, clipped, dotted, form, hint, note, setFold, submit } from "../parts/index.ts";
import { clearDrafts, draft, draftsUnder, keepDrafts, setDraft } from "../storage/drafts.ts";
import { count, t } from "../words/index.ts";
import type { Audit } from "./audit.ts";
import { listed } from "./list.ts";
import { nonceSpan, pairTitle } from "./pairs.ts";

const [SCHEME, GAME, CLIENT_SEED, COMMIT] = ["audit.scheme", "audit.game", "audit.clientSeed", "audit.commit"];
/** The typed hash, once the player has said that it is this history's. It can fail every row. */
const VOUCHED = "audit.vouched";
/** The ids of all inputs for seeds begin so. */
const SEEDS = "audit.seeds";
const LATER = `${SEEDS}.later`;

// The files do not outlast the page, so nothing that was said of them may.
keepDrafts("audit", false);

export function forgetAdded() {
  clearDrafts("audit.");
  setFold("audit-lacks", false);
}

export function addSeed(seed?: string) {
  setDraft(SEEDS, [typed(SEEDS), seed].filter(Boolean).join("\n"));
}

export function addedOptions(): Options {
  const lines = draftsUnder(SEEDS).flatMap(([, text]) => String(text).split("\n"));
  const serverSeeds = [...new Set(lines.map((line) => line.trim()).filter(Boolean))];
  const [scheme, game] = [typed(SCHEME) as Scheme, typed(GAME) as GameId];
  return { scheme, game, serverSeeds, clientSeed: typed(CLIENT_SEED), commit: typed(VOUCHED), askScheme: true };
}

function inputs(again: () => void, lacking?: string) {
  const choose = (scheme: string, game?: string) => {
    setDraft(SCHEME, scheme);
    setDraft(GAME, game);
    again();
  };
  const scheme = draft(SCHEME, "");
  // A client seed is decisive, so it is asked for only where the rows have none to differ from it.
  const hasClientSeed = lacking === "clientSeed" || typed(CLIENT_SEED);
  return {
    casino: casinoChooser("audit-casino", scheme, choose),
    game: gameChooser("audit-game", casinoOf(scheme), typed(GAME), (game) => choose(scheme, game)),
    seeds: [
      textInput(SEEDS, { label: t("extraSeeds") }, "lines"),
      hasClientSeed && textInput(CLIENT_SEED, { label: t("clientSeed"), help: t("onePairOnly") }),
    ],
  };
}

/** Asks for what the rows lack, if the player can add it. */
export function questionCard(again: () => void, lacking?: string) {
  const { casino, game, seeds } = inputs(again, lacking);
  switch (lacking) {
    case "scheme":
      return card(t("lacks.casino"), form(again, casino));
    case "game":
      return card(t("lacks.game"), form(again, casino, game));
    case "serverSeed":
    case "clientSeed":
      return card(t("lacks.seeds"), form(again, casino, game, seeds, submit(t("checkAgain"))));
    default:
      return undefined;
  }
}

/** Everything that can be added, in a fold. */
export function additionsCard(again: () => void) {
  const { casino, game, seeds } = inputs(again);
  const commit = textInput(COMMIT, { label: t("keptElsewhere"), help: t("historyCommit") });
  const vouch = async () => {
    const isNew = typed(COMMIT) && typed(COMMIT) !== typed(VOUCHED);
    if (isNew && !(await confirmed(t("historyCommitSure"), t("yesSure")))) return;
    setDraft(VOUCHED, typed(COMMIT));
    again();
  };
  const all = form(vouch, hint(t("ownWordWins")), casino, game, seeds, commit, submit(t("checkAgain")));
  const folded = foldOfInputs("audit-lacks", t("historyOptions"), [SCHEME, SEEDS, CLIENT_SEED, COMMIT], all);
  return h("div", { class: "card folds" }, folded);
}

function seedInput(pair: PairReport) {
  const { serverSeedHash: hash, first, last } = pair;
  const label = dotted(pairTitle(pair), nonceSpan(first, last));
  const help = `${t("serverSeedHash")} ${clipped(hash)}`;
  return textInput(`${SEEDS}.${hash}`, { label, help, empty: t("revealedSeed") });
}

/** One input for each pair whose seed is missing, and what became of the seeds that fit none. */
export function missingSeeds({ report, again }: Audit) {
  const waiting = report.pairs.filter((pair) => pair.serverSeed === null);
  const pairs = [...new Map(waiting.map((pair) => [pair.serverSeedHash, pair])).values()];
  const unused = report.unusedSeeds.map(({ message }) => note("warn", message));
  if (pairs.length === 0) return unused;
  return card(
    t("seedsMissing", { count: count(pairs.length) }),
    hint(t("seedsMissingHow")),
    unused,
    form(again, listed("missing-seeds", pairs, seedInput), submit(t("checkAgain"))),
  );
}

/** An archive gives its crash games no hash. One later hash leads back through them all. */
export function missingLaterHash({ report, again }: Audit) {
  const reason = report.unproven.find(({ code }) => code === "NoLaterHash");
  const input = textInput(LATER, { label: t("anyLaterHash") });
  // It joins the other seeds, where it can still be seen and corrected once this question is gone.
  const add = () => {
    addSeed(typed(LATER));
    setDraft(LATER, undefined);
    again();
  };
  const asking = form(add, input, submit(t("checkAgain")));
  return reason && card(t("laterHashTitle"), hint(reason.message), asking);
}
