// What every picture of a seed-pair game is given, and what it gives back.
import type { GameInfo, PairRecord, Scene } from "faircheck";
import { type Child, h, svg } from "../dom.ts";
import { list } from "../parts/index.ts";
import { t, type WordKey } from "../words/index.ts";

export interface Round<Outcome> {
  game: GameInfo;
  outcome: Outcome;
  /** The outcome as a screen shows it. */
  shown: string;
  record: Partial<PairRecord>;
  scene: Scene;
  /** The recorded result, if the engine found it to differ. */
  wrong?: Outcome;
}

type Mark = WordKey extends infer Key ? (Key extends `legend.${infer Name}` ? Name : never) : never;

export interface Picture {
  drawing: Child;
  marks: (Mark | false | undefined)[];
  /** What goes under the legend. */
  more?: Child;
}

/** A drawing of this size in pixels, which shrinks to fit a narrow screen. */
export const canvas = (width: number, height: number, ...shapes: Child[]) =>
  svg("svg", { viewBox: `0 0 ${width} ${height}`, width, class: "drawing", "aria-hidden": true }, shapes);

export const label = (x: number, y: number, text: string | number, name = "") =>
  svg("text", { x, y, class: name }, text);

/** The multiplier that came up, in a game with a paytable of its own. */
export const prizeText = ({ prize }: Scene) => (typeof prize === "number" ? `${prize / 100}×` : undefined);

export function onCircle(centre: number, radius: number, turn: number): [number, number] {
  return [centre + radius * Math.sin(2 * Math.PI * turn), centre - radius * Math.cos(2 * Math.PI * turn)];
}

export function legend(marks: Picture["marks"]) {
  const shown = marks.filter((mark): mark is Mark => Boolean(mark));
  const entries = shown.map((mark) => [h("span", { class: `swatch ${mark}` }), t(`legend.${mark}`)]);
  return entries.length > 0 && list("legend", entries);
}
