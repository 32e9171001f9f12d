// Rounds that go on until a wrong step: a tower to climb, or a row of steps.
import { h, range } from "../dom.ts";
import { cell, grid } from "./boards.ts";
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
export function steps({ game, outcome, record: { steps = 0 }, scene, wrong }: Round<number>): Picture {
  const step = (place: number) =>
    cell(
      {
        lane: true,
        trap: place === outcome,
        entered: place < steps,
        fatal: place === scene.fatal,
        differs: place === wrong,
      },
      place + 1,
    );
  const all = range(...game.result.range).map(step);
  const drawing = h("div", { class: "road" }, all);
  drawing.style.setProperty("--columns", String(Math.ceil(all.length / 2)));
  return { drawing, marks: ["trap", steps > 0 && "entered"] };
}
