// Plinko: the ball's path through the pegs.
import { range, svg } from "../dom.ts";
import { canvas, label, type Picture, prizeText, type Round } from "./frame.ts";

export function plinko({ outcome, record, scene, wrong }: Round<number[] | number>): Picture {
  const path = outcome as number[];
  const rows = path.length;
  const paytable = record.paytable ?? scene.prizes.map((prize) => prize / 100);
  const [gap, drop] = [304 / (rows + 1), Math.min(160 / rows, 20)];
  const at = (row: number, rights: number) => [160 + (rights - row / 2) * gap, 5 + row * drop];
  const rightsBefore = (turns: number[], row: number) => turns.slice(0, row).filter(Boolean).length;
  const line = (turns: number[], name: string) =>
    svg("polyline", {
      class: name,
      points: range(0, Math.min(turns.length, rows))
        .flatMap((row) => at(row, rightsBefore(turns, row)))
        .join(" "),
    });
  const peg = ([cx, cy]: number[]) => svg("circle", { cx, cy, r: 1.75, class: "peg" });
  const bucket = (number: number) => {
    const [x, y] = at(rows, number);
    const name = number === rightsBefore(path, rows) ? "ball" : "plain";
    const box = { x: x - gap / 2 + 1, y, width: gap - 2, height: 22, rx: 3 };
    const text = String(rows <= 10 ? (paytable[number] ?? number) : number);
    return [
      svg("rect", { ...box, class: name }),
      number === wrong && svg("rect", { ...box, class: "differs" }),
      label(x, y + 11, text, `small ${name}`),
    ];
  };
  const pegs = range(0, rows - 1).flatMap((row) => range(0, row).map((rights) => peg(at(row, rights))));
  return {
    drawing: canvas(
      320,
      29 + rows * drop,
      label(50, 16, prizeText(scene) ?? "", "large"),
      pegs,
      Array.isArray(wrong) && line(wrong, "differs"),
      line(path, "path"),
      range(0, rows).map(bucket),
    ),
    marks: [],
  };
}
