// Roulette: the European wheel.
import { svg } from "../dom.ts";
import { canvas, label, onCircle, type Picture, type Round } from "./frame.ts";

const ORDER = [
  0, 32, 15, 19, 4, 21, 2, 25, 17, 34, 6, 27, 13, 36, 11, 30, 8, 23, 10, 5, 24, 16, 33, 1, 20, 14, 31, 9, 22, 18, 29, 7,
  28, 12, 35, 3, 26,
];

/** Colours alternate around the wheel, starting with red beside the zero. */
export const RED = ORDER.filter((_, place) => place % 2 === 1);

export function wheel({ outcome, record, wrong }: Round<number>): Picture {
  const covered = record.bets?.flatMap((bet) => bet.pockets ?? []) ?? [];
  const at = (radius: number, place: number) => onCircle(160, radius, place / ORDER.length);
  const dot = (radius: number, pocket: number, r: number, name: string) => {
    const [cx, cy] = at(radius, ORDER.indexOf(pocket));
    return svg("circle", { cx, cy, r, class: name });
  };
  const pockets = ORDER.map((pocket, place) => {
    const corners = [at(146, place - 0.5), at(146, place + 0.5), at(116, place + 0.5), at(116, place - 0.5)];
    const colour = pocket === 0 ? "zero" : RED.includes(pocket) ? "red" : "black";
    return [
      svg("polygon", { points: corners.join(" "), class: `pocket ${colour}` }),
      label(...at(131, place), pocket, "small on-pocket"),
    ];
  });
  const recorded = wrong !== undefined && [dot(102, wrong, 9, "differs"), label(160, 200, wrong, "differs")];
  const drawing = canvas(
    320,
    320,
    pockets,
    covered.map((pocket) => dot(154, pocket, 3.5, "pick")),
    dot(102, outcome, 9, "ball"),
    label(160, 160, outcome, "huge"),
    recorded,
  );
  return { drawing, marks: ["ball", covered.length > 0 && "pick"] };
}
