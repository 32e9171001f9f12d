// Dice and Limbo: a pointer on a scale.
import { h, svg } from "../dom.ts";
import { t } from "../words/index.ts";
import { canvas, label, type Picture, type Round } from "./frame.ts";

const [LEFT, WIDTH] = [16, 288];
const place = (share: number) => LEFT + WIDTH * Math.min(share, 1);
const inside = (x: number) => Math.min(Math.max(x, 48), 272);

function scale(zones: number[][], ticks: [number, string][], value: [number, string], wrong?: [number, string]) {
  const x = place(value[0]);
  const recorded = wrong && [
    svg("path", { d: `M${place(wrong[0])} 40V84`, class: "differs" }),
    label(inside(place(wrong[0])), 96, wrong[1], "differs"),
  ];
  return canvas(
    320,
    wrong ? 104 : 80,
    svg("rect", { x: LEFT, y: 44, width: WIDTH, height: 14, rx: 4, class: "plain" }),
    zones.map(([from, to]) =>
      svg("rect", {
        x: place(from),
        y: 44,
        width: Math.max(place(to) - place(from), 1),
        height: 14,
        rx: 4,
        class: "zone",
      }),
    ),
    ticks.map(([share, text]) => label(place(share), 72, text, "small")),
    svg("path", { d: `M${x} 62V40l-6-9h12l-6 9`, class: "pointer" }),
    label(inside(x), 16, value[1], "large"),
    recorded,
  );
}

export function dice({ game, shown, scene, wrong }: Round<number>): Picture {
  const top = game.result.kind === "whole" ? game.result.range[1] : 100;
  const places = shown.split(".")[1]?.length ?? 0;
  const at = (roll: number): [number, string] => [roll / top, roll.toFixed(places)];
  const ticks = [0, 0.25, 0.5, 0.75, 1].map((share): [number, string] => [share, String(Math.round(share * top))]);
  const zones = scene.zones.map((zone) => zone.map((edge) => edge / 10_000));
  return {
    drawing: scale(zones, ticks, at(Number(shown)), wrong === undefined ? undefined : at(Number(wrong))),
    marks: [zones.length > 0 && "zone"],
  };
}

/** The first call to `Intl` loads its tables, which takes longer than the verdict itself. */
const SHORT: Record<number, string> = { 1000: "1K", 10000: "10K", 100000: "100K", 1000000: "1M" };

export function limbo({ outcome, shown, record, wrong }: Round<number>): Picture {
  const target = Number(record.target ?? 0);
  const places = shown.replace(/^\d+\.|×$/g, "").length;
  const decades = Math.max(1, Math.ceil(Math.log10(1.2 * Math.max(outcome, target, wrong ?? 1))));
  const at = (multiplier: number): [number, string] => [
    Math.log10(multiplier) / decades,
    `${multiplier.toFixed(places)}×`,
  ];
  const marked = decades === 1 ? [1, 2, 5, 10] : [1, 10, 100, 1e3, 1e4, 1e5, 1e6].slice(0, decades + 1);
  const ticks = marked.map((tick): [number, string] => [at(tick)[0], `${SHORT[tick] ?? tick}×`]);
  const drawing = scale(
    target ? [[at(target)[0], 1]] : [],
    ticks,
    at(outcome),
    wrong === undefined ? undefined : at(wrong),
  );
  return {
    drawing: [drawing, target > 0 && h("p", {}, t("target", { target: target.toFixed(2) }))],
    marks: [target > 0 && "zone"],
  };
}
