// The picture of a checked game, and its miniature for a list of rounds. Both follow from the kind of picture.
import type { Picture as Kind, PairRecord, Report, TableOutcome, TableRecord } from "faircheck";
import { type Child, h } from "../dom.ts";
import { gameOf } from "../engine.ts";
import { hint } from "../parts/index.ts";
import { t } from "../words/index.ts";
import { keno, mines, road } from "./boards.ts";
import { cardTable, ladder, pokerHand, smallCards, smallHands } from "./cards.ts";
import { steps, tower } from "./climbs.ts";
import { coins } from "./coins.ts";
import { curve } from "./curve.ts";
import { legend, type Picture, type Round } from "./frame.ts";
import { gems } from "./gems.ts";
import { plinko } from "./plinko.ts";
import { dice, limbo } from "./scales.ts";
import { segments } from "./segments.ts";
import { table } from "./table.ts";
import { smallPocket, wheel } from "./wheel.ts";

/** No real round is longer, but a record may ask for 10,000 cards or rows. */
const MOST_PICTURED = 100;

interface Painter {
  /** For the result card: with its legend, about 230 px high at most. */
  full(round: Round<never>): Picture;
  /** For a row of a list. Without it, the row shows the outcome as text. */
  small?(round: Round<never>): Child;
}

/** A board is its own miniature: the style sheet shrinks it and hides its numbers, so the text stands beside it. */
const board = (full: Painter["full"]): Painter => ({
  full,
  small: (round) => [full(round).drawing, h("span", { class: "shown" }, round.shown)],
});

const PAINTERS: Partial<Record<Kind, Painter>> = {
  scale: { full: dice },
  multiplier: { full: limbo },
  curve: { full: curve },
  grid: board(mines),
  lanes: board(road),
  balls: board(keno),
  pegs: { full: plinko },
  wheel: { full: wheel, small: smallPocket },
  coins: { full: coins, small: (round) => coins(round).drawing },
  hands: { full: cardTable, small: smallHands },
  ladder: { full: ladder, small: smallCards },
  segments: { full: segments },
  tower: board(tower),
  gems: { full: gems, small: (round) => gems(round).drawing },
  steps: board(steps),
  cards: { full: pokerHand, small: smallCards },
};

const isTooLong = ({ outcome }: Round<unknown>) =>
  ((outcome as ArrayLike<unknown> | null)?.length ?? 0) > MOST_PICTURED;

function roundPicture({ scheme, game: id, picture, outcome, shown, scene, checks, record }: Report): Picture {
  const [game, painter] = [gameOf(scheme, id), PAINTERS[picture]];
  if (!game || !painter) return { drawing: null, marks: [] };
  const result = checks.find((check) => check.id === "result");
  const wrong = result?.code === "Result" && result.status === "fail" ? (record as PairRecord).result : undefined;
  const round: Round<unknown> = { game, outcome, shown, record: record as PairRecord, scene, wrong };
  const isCut = isTooLong(round);
  if (isCut) round.outcome = (outcome as string).slice(0, MOST_PICTURED);
  const { drawing, marks } = painter.full(round as Round<never>);
  return {
    drawing: drawing && h("div", { class: "picture", role: "img", "aria-label": shown }, drawing),
    marks: [...marks, typeof scene.fatal === "number" && "fatal"],
    more: isCut && hint(t("onlyFirst", { count: MOST_PICTURED })),
  };
}

export function pictureOf(report: Report) {
  const { drawing, marks, more } =
    report.picture === "table"
      ? table(report.outcome as TableOutcome, report.record as TableRecord)
      : roundPicture(report);
  const differs = h("div", {}, drawing).querySelector(".differs") !== null;
  return h("div", { class: "figure" }, drawing, legend([...marks, differs && "differs"]), more);
}

export function miniatureOf(round: Round<unknown>) {
  const small = PAINTERS[round.game.picture]?.small;
  if (!small || isTooLong(round)) return h("span", { class: "shown" }, round.shown);
  return h("span", { class: "miniature", role: "img", "aria-label": round.shown }, small(round as Round<never>));
}
