// A history's running balance against its expectation.
import type { Luck } from "faircheck";
import { h, svg } from "../dom.ts";
import { hint } from "../parts/index.ts";
import { figure, t } from "../words/index.ts";
import { canvas, label, legend } from "./frame.ts";

export function balanceChart({ balance }: Luck) {
  const points = [[0, 0, 0], ...balance];
  const [bets, actual, expected] = points[points.length - 1];
  const values = points.flatMap((point) => point.slice(1));
  const [low, high] = [Math.min(...values), Math.max(...values)];
  if (low === high) return null;
  const y = (value: number) => 20 + (130 * (high - value)) / (high - low);
  const line = (column: number, name: string) =>
    svg("polyline", {
      class: name,
      points: points.map((point) => [4 + (312 * point[0]) / bets, y(point[column])]).join(" "),
    });
  const drawing = canvas(
    320,
    172,
    svg("path", { d: `M4 ${y(0)}H316`, class: "axis" }),
    line(2, "expected"),
    line(1, "actual"),
    label(4, 9, figure(high), "small from-left"),
    label(4, 163, figure(low), "small from-left"),
    label(316, 163, figure(bets), "small from-right"),
  );
  const summary = t("chart", { bets: figure(bets), actual: figure(actual), expected: figure(expected) });
  return [h("div", { class: "picture" }, drawing), legend(["actual", "expected"]), hint(summary)];
}
