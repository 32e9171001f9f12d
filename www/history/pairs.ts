// A history's pairs and their gaps. Each opens as its rounds.
import type { PairReport } from "faircheck";
import { showScreen } from "../app.ts";
import { casinoOf, gameOf, titleOf } from "../engine.ts";
import type { Fields } from "../forms/common.ts";
import { card, dotted, hint, note, shortHash } from "../parts/index.ts";
import { openRounds } from "../rounds/index.ts";
import { count, t } from "../words/index.ts";
import type { Audit } from "./audit.ts";
import { listed, opener } from "./list.ts";

/** Whether a pair's nonces count one game. If not, a missing bet may have been on any. */
export function isOneGame({ scheme }: PairReport) {
  const casino = casinoOf(scheme);
  return casino?.pairScope === "game" || casino?.games.length === 1;
}

export const pairTitle = (pair: PairReport) => titleOf(pair.scheme, isOneGame(pair) ? pair.game : undefined);

export const nonceSpan = (first: PairReport["first"], last: PairReport["last"]) =>
  first === last ? `#${first}` : `#${first}–${last}`;

const seedsOf = ({ scheme, game, serverSeed, serverSeedHash, clientSeed }: PairReport): Fields => ({
  scheme,
  game,
  serverSeed,
  serverSeedHash,
  clientSeed,
});

function assumed(pair: PairReport, { game: id, ...settings }: Fields) {
  const game = gameOf(pair.scheme, id);
  const said = game?.settings.map(({ key, label, choices }) => {
    const value = choices.find((choice) => choice.id === settings[key])?.label ?? settings[key];
    return key in settings && `${label}: ${value}`;
  });
  return dotted(titleOf(pair.scheme, game?.id), ...(said ?? []));
}

function gapRow([pair, gap]: [PairReport, number], id: string, { context }: Audit) {
  const [[from, to], settings] = [pair.gaps[gap], { ...pair.gapSettings[gap] }];
  const open = () => {
    const rounds = openRounds({ ...seedsOf(pair), ...settings, from, to }, context);
    showScreen(() => [note("info", t("gapAssumes", { settings: assumed(pair, settings) })), rounds()]);
  };
  const game = isOneGame(pair) ? assumed(pair, settings) : dotted(pairTitle(pair), t("anyGame"));
  return opener(id, open, null, nonceSpan(from, to), [game, " · ", shortHash(pair.serverSeedHash)]);
}

export function gapsCard(audit: Audit) {
  const { pairs, gapCount } = audit.report;
  const gaps = pairs.flatMap((pair) => pair.gaps.map((_, gap): [PairReport, number] => [pair, gap]));
  const list = listed("gaps", gaps, (gap, place) => gapRow(gap, `gap-${place}`, audit), gapCount);
  return gapCount > 0 && card(t("gapsTitle", { count: count(gapCount) }), hint(t("gapsWhy")), list);
}

export function pairList({ report, context }: Audit) {
  return listed("pairs", report.pairs, (pair, place) => {
    const { first, last, bets, serverSeed, serverSeedHash } = pair;
    const open = () => showScreen(openRounds({ ...seedsOf(pair), from: first, to: last }, context));
    const span = dotted(t("pairSpan", { first, last }), t("betCount", { count: count(bets) }));
    const hash = [shortHash(serverSeedHash), !serverSeed && ` · ${t("notRevealed")}`];
    return opener(`pair-${place}`, open, null, pairTitle(pair), span, hash);
  });
}
