// A wheel of prizes.
import { range, svg } from "../dom.ts";
import { canvas, label, onCircle, type Picture, prizeText, type Round } from "./frame.ts";

/** With more segments than this, their labels would touch. */
const MOST_LABELLED = 20;

export function segments({ outcome, record, scene, wrong }: Round<number>): Picture {
  const count = Number(record.segments);
  const at = (radius: number, place: number) => onCircle(100, radius, (place + 0.5) / count);
  const dot = (place: number, name: string) => {
    const [cx, cy] = at(58, place);
    return svg("circle", { cx, cy, r: 6, class: name });
  };
  const segment = (place: number) => {
    const corners = [at(98, place - 0.5), at(98, place + 0.5), at(68, place + 0.5), at(68, place - 0.5)];
    const prize = scene.prizes[place];
    return [
      svg("polygon", { points: corners.join(" "), class: prize > 0 ? "segment zone" : "segment plain" }),
      count <= MOST_LABELLED && label(...at(82, place), prize === undefined ? place : prize / 100, "tiny"),
    ];
  };
  const drawing = canvas(
    200,
    200,
    range(0, count - 1).map(segment),
    dot(outcome, "ball"),
    wrong !== undefined && dot(wrong, "differs"),
    label(100, 100, prizeText(scene) ?? outcome, "large"),
  );
  return { drawing, marks: ["ball", scene.prizes.length > 0 && "zone"] };
}
