// Rounds that go on until a wrong step: a tower to climb, or a row of steps.
import { range } from "../dom.ts";
import { cell, grid, lanes } from "./boards.ts";
import type { Picture, Round } from "./frame.ts";

export function tower({ outcome, record: { opened = [] }, scene, wrong }: Round<number[][]>): Picture {
  const width = scene.width ?? 1;
  const floor = (eggs: number[], row: number) =>
    range(0, width - 1).map((tile) => {
      const isChosen = Number(opened[row]) === tile;
      return cell({
        egg: eggs.includes(tile),
        pick: isChosen,
        fatal: isChosen && row === scene.fatal,
        differs: wrong?.[row] && wrong[row].includes(tile) !== eggs.includes(tile),
      });
    });
  // The first row is at the bottom.
  const drawing = grid(width, outcome.map(floor).reverse().flat());
  drawing.classList.add("tower");
  return { drawing, marks: ["egg", opened.length > 0 && "pick"] };
}

/** The outcome is the number of safe steps, so the step after them is the one that loses. */
export const steps = (round: Round<number>) =>
  lanes(
    round,
    (place) => place === round.outcome,
    (place) => place === round.wrong,
  );
