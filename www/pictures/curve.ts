// Crash: the multiplier rising to the crash point, and where the player cashed out or meant to.
import type { ChainRecord } from "faircheck";
import { range, svg } from "../dom.ts";
import { t } from "../words/index.ts";
import { canvas, label, type Picture, type Round } from "./frame.ts";

const [LEFT, WIDTH, FLOOR, HEIGHT] = [8, 224, 122, 104];
const SEGMENTS = 32;

export function curve({ outcome, shown, record, wrong }: Round<number | null>): Picture {
  if (outcome === null) return { drawing: null, marks: [] };
  const { target, stoppedAt } = record as ChainRecord;
  const cashOut = Number(stoppedAt ?? target ?? 0);
  const top = Math.max(outcome, cashOut, 1.5);
  // The multiplier grows by the same share in each moment, so time is its logarithm.
  const x = (multiplier: number) => LEFT + (WIDTH * Math.log(multiplier)) / Math.log(top);
  const y = (multiplier: number) => FLOOR - (HEIGHT * (multiplier - 1)) / (top - 1);
  const points = range(0, SEGMENTS).map((step) => outcome ** (step / SEGMENTS));
  const labelY = Math.min(y(outcome), FLOOR - (wrong === undefined ? 12 : 30));
  const size = shown.length > 7 ? "" : "large";
  const aim = cashOut > 0 && [
    svg("path", { d: `M${LEFT} ${y(cashOut)}H${x(cashOut)}`, class: "expected" }),
    svg("circle", { cx: x(cashOut), cy: y(cashOut), r: 4, class: "pick" }),
  ];
  const aimText = t(stoppedAt ? "cashedOutAt" : "target", { target: cashOut.toFixed(2) });
  const drawing = canvas(
    320,
    144,
    svg("path", { d: `M${LEFT} 8V${FLOOR}H312`, class: "axis" }),
    aim,
    svg("polyline", { class: "path", points: points.map((point) => [x(point), y(point)]).join(" ") }),
    svg("circle", { cx: x(outcome), cy: y(outcome), r: 5, class: "ball" }),
    label(x(outcome) + 12, labelY, shown, `${size} from-left`),
    wrong !== undefined && label(x(outcome) + 12, labelY + 20, `${Number(wrong).toFixed(2)}×`, "differs from-left"),
    label(LEFT, FLOOR + 12, "1×", "small from-left"),
    aim && label(312, FLOOR + 12, `○ ${aimText}`, "small from-right"),
  );
  return { drawing, marks: [] };
}
