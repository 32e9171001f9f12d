// The picture of a checked game.
import type { CleanRecord, GameId, Report, TableOutcome } from "faircheck";
import { h } from "../dom.ts";
import { hint } from "../parts.ts";
import { t } from "../words/index.ts";
import { keno, mines, road } from "./boards.ts";
import { baccarat, blackjack, hilo } from "./cards.ts";
import { coins } from "./coins.ts";
import { legend, type Picture, type Round } from "./frame.ts";
import { plinko } from "./plinko.ts";
import { dice, limbo } from "./scales.ts";
import { table } from "./table.ts";
import { wheel } from "./wheel.ts";

/** No real round is longer, but a record may ask for 10,000 cards or rows. */
const MOST_PICTURED = 100;

const PICTURES: Record<Exclude<GameId, "rhr">, (round: Round<never>) => Picture> = {
  dice512: (round: Round<number>) => dice({ ...round, outcome: round.outcome / 100 }),
  dice,
  limbo,
  mines,
  blackjack,
  plinko,
  keno,
  roulette: wheel,
  coinflip: coins,
  baccarat,
  hilo,
  road,
};

function pairPicture(
  { game, outcome, scene, checks }: Report,
  record: Exclude<CleanRecord, { scheme: "rhr" }>,
): Picture {
  const result = checks.find((check) => check.id === "result");
  const tooLong = (outcome as ArrayLike<unknown>).length > MOST_PICTURED;
  const wrong = result?.code === "Result" && result.status === "fail" ? record.result : undefined;
  const round = { outcome: tooLong ? (outcome as string).slice(0, MOST_PICTURED) : outcome, record, scene, wrong };
  const { drawing, marks } = PICTURES[game as keyof typeof PICTURES](round as Round<never>);
  const image = h("div", { class: "picture", role: "img", "aria-label": result?.expected }, drawing);
  return {
    drawing: [image, tooLong && hint(t("onlyFirst", { count: MOST_PICTURED }))],
    marks: [...marks, typeof scene.fatal === "number" && "fatal"],
  };
}

export function pictureOf(report: Report) {
  const { record } = report;
  const { drawing, marks } =
    record.scheme === "rhr" ? table(report.outcome as TableOutcome, record) : pairPicture(report, record);
  const section = h("div", { class: "stack" }, drawing);
  section.append(legend([...marks, section.querySelector(".differs") !== null && "differs"]) || "");
  return section;
}
