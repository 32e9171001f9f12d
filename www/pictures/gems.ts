// A row of coloured gems. Each is named too, since colours alone do not tell them apart for everyone.
import { classes, h } from "../dom.ts";
import type { Picture, Round } from "./frame.ts";

/** A gem's id is the name of its colour. */
function gem(colour: string) {
  const shape = h("span", { class: "gem" });
  shape.style.setProperty("--colour", colour);
  return shape;
}

export function gems({ game, outcome, wrong }: Round<string[]>): Picture {
  const nameOf = (colour: string) => game.result.choices.find(({ id }) => id === colour)?.label;
  const named = (colour: string, place: number) => {
    const differs = wrong !== undefined && wrong[place] !== colour;
    const recorded = differs && h("s", {}, nameOf(wrong[place]));
    return h("span", { class: classes({ dealt: true, differs }) }, gem(colour), nameOf(colour), recorded);
  };
  return { drawing: h("div", { class: "hand gems" }, outcome.map(named)), marks: [] };
}
