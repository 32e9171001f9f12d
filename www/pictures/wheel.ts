// Roulette: the European wheel.
import { h, svg } from "../dom.ts";
import { canvas, label, onCircle, type Picture, type Round } from "./frame.ts";

const ORDER = [
  0, 32, 15, 19, 4, 21, 2, 25, 17, 34, 6, 27, 13, 36, 11, 30, 8, 23, 10, 5, 24, 16, 33, 1, 20, 14, 31, 9, 22, 18, 29, 7,
  28, 12, 35, 3, 26,
];

/** Colours alternate around the wheel, starting with red beside the zero. */
export const RED = ORDER.filter((_, place) => place % 2 === 1);

function colourOf(pocket: number) {
  if (pocket === 0) return "zero";
  return RED.includes(pocket) ? "red" : "black";
}

export const smallPocket = ({ outcome }: Round<number>) => h("span", { class: `chip ${colourOf(outcome)}` }, outcome);

export function wheel({ outcome, record, wrong }: Round<number>): Picture {
  const covered = record.bets?.flatMap((bet) => bet.pockets ?? []) ?? [];
  const at = (radius: number, place: number) => onCircle(100, radius, place / ORDER.length);
  const dot = (radius: number, pocket: number, r: number, name: string) => {
    const [cx, cy] = at(radius, ORDER.indexOf(pocket));
    return svg("circle", { cx, cy, r, class: name });
  };
  const pockets = ORDER.map((pocket, place) => {
    const corners = [at(93, place - 0.5), at(93, place + 0.5), at(73, place + 0.5), at(73, place - 0.5)];
    return [
      svg("polygon", { points: corners.join(" "), class: `pocket ${colourOf(pocket)}` }),
      label(...at(83, place), pocket, "on-pocket"),
    ];
  });
  const recorded = wrong !== undefined && [dot(63, wrong, 6, "differs"), label(100, 132, wrong, "differs")];
  const drawing = canvas(
    200,
    200,
    pockets,
    covered.map((pocket) => dot(97, pocket, 2, "pick")),
    dot(63, outcome, 6, "ball"),
    label(100, 100, outcome, "huge"),
    recorded,
  );
  return { drawing, marks: ["ball", covered.length > 0 && "pick"] };
}
