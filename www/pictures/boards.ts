// Mines, Keno and Road: marks on a grid.
import { type Child, classes, h, range } from "../dom.ts";
import type { Picture, Round } from "./frame.ts";

/** Square cells, as large as the height of a picture allows. */
export function grid(columns: number, cells: Child[]) {
  const board = h("div", { class: "grid" }, cells);
  board.style.setProperty("--columns", String(columns));
  board.style.setProperty("--rows", String(Math.ceil(cells.length / columns)));
  return board;
}

const differs = ({ outcome, wrong }: Round<number[]>, number: number) =>
  wrong && wrong.includes(number) !== outcome.includes(number);

export const cell = (flags: Record<string, unknown>, ...content: Child[]) =>
  h("span", { class: classes({ cell: true, ...flags }) }, content);

export function mines(round: Round<number[]>): Picture {
  const { tiles = 25, opened = [] } = round.record;
  const tile = (number: number) => {
    const [order, mine] = [opened.map(Number).indexOf(number), round.outcome.includes(number)];
    const flags = { mine, opened: order >= 0, fatal: order === round.scene.fatal, differs: differs(round, number) };
    const drawn = cell(flags, number);
    if (order >= 0) drawn.dataset.order = String(order + 1);
    return drawn;
  };
  return {
    drawing: grid(Math.sqrt(tiles), range(0, tiles - 1).map(tile)),
    marks: ["mine", opened.length > 0 && "opened"],
  };
}

export function keno(round: Round<number[]>): Picture {
  const { picks = [] } = round.record;
  const number = (number: number) =>
    cell(
      { ball: round.outcome.includes(number), pick: picks.includes(number), differs: differs(round, number) },
      number,
    );
  return {
    drawing: grid(8, range(...round.game.result.range).map(number)),
    marks: ["ball", picks.length > 0 && "pick"],
  };
}

/** A row of lanes, each numbered from 1 as on a screen. `isTrap` and `isWrong` are told its place, from 0. */
export function lanes(
  round: Round<unknown>,
  isTrap: (place: number) => boolean,
  isWrong: (place: number) => unknown,
): Picture {
  const [{ steps = 0 }, [first, last]] = [round.record, round.game.result.range];
  const lane = (place: number) => {
    const [entered, fatal] = [place < steps, place === round.scene.fatal];
    return cell({ lane: true, trap: isTrap(place), entered, fatal, differs: isWrong(place) }, place + 1);
  };
  const drawing = h("div", { class: "road" }, range(0, last - first).map(lane));
  drawing.style.setProperty("--columns", String(Math.ceil(drawing.childElementCount / 2)));
  return { drawing, marks: ["trap", steps > 0 && "entered"] };
}

export function road(round: Round<number[]>): Picture {
  const [first] = round.game.result.range;
  return lanes(
    round,
    (place) => round.outcome.includes(first + place),
    (place) => differs(round, first + place),
  );
}
