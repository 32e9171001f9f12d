// The small pieces that every view is made of.
import { type Child, h, svg } from "../dom.ts";

/** `bad` is red, and is kept for the verdict "failed". A mismatch or a refusal is `warn`. */
export type Tone = "good" | "open" | "warn" | "bad" | "info";

const RING = "M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19";
const ICONS: Record<Tone, string> = {
  good: `${RING}M7.8 12.4l2.9 2.9 5.5-6.3`,
  open: `${RING}M8 12h8`,
  warn: "M12 3l10 17.5H2zM12 10v4.5m0 3v.1",
  bad: "M8 2.5h8L21.5 8v8L16 21.5H8L2.5 16V8zM9 9l6 6m0-6l-6 6",
  info: `${RING}M12 11v5.5m0-9v.1`,
};

export const TONES = {
  verified: "good",
  unproven: "open",
  mismatch: "warn",
  failed: "bad",
  pass: "good",
  skipped: "open",
  fail: "warn",
} as const;

/** Each tone has a shape of its own, so nothing is told by colour alone. */
export const icon = (tone: Tone) =>
  svg("svg", { class: `icon ${tone}`, viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: ICONS[tone] }));

/** A die whose three pips make a tick. `hosted/icon.svg` is the same drawing. */
export const mark = () =>
  svg(
    "svg",
    { class: "mark", viewBox: "0 0 32 32", "aria-hidden": true },
    svg("rect", { width: 32, height: 32, rx: 8 }),
    svg("path", { d: "M8.5 16.5l5.5 6 9.5-13", "stroke-width": 3 }),
    svg("path", { d: "M8.5 16.5h0m5.5 6h0m9.5-13h0", "stroke-width": 5.6 }),
  );

export const note = (tone: Tone, ...text: Child[]) =>
  h("div", { class: `note ${tone}` }, icon(tone), h("div", {}, text));

export const hint = (...text: Child[]) => h("p", { class: "hint" }, text);

export const mono = (text: string) => h("code", {}, text);

export const clipped = (hash: string) => `${hash.slice(0, 8)}…${hash.slice(-6)}`;

export const shortHash = (hash: string) => h("code", { class: "whole" }, clipped(hash));

/** The parts of a title or a line of small print that are there. */
export const dotted = (...parts: (string | false | null | undefined)[]) => parts.filter(Boolean).join(" · ");

export const button = (label: Child, onclick: () => unknown, attributes: Record<string, string | boolean> = {}) =>
  h("button", { type: "button", onclick, ...attributes }, label);

/** A row that opens a screen. Its id is how Back finds it again. */
export const entry = (id: string, open: () => unknown, ...content: Child[]) =>
  button(content, open, { id, class: "entry opens" });

export const submit = (label: string) => h("button", { class: "primary" }, label);

export const row = (...children: Child[]) => h("div", { class: "row" }, children);

export const card = (title: string, ...children: Child[]) =>
  h("section", { class: "card" }, h("h2", {}, title), children);

/** Whether each fold was last opened or closed by the player. */
const folds = new Map<string, boolean>();

export const setFold = (id: string, open: boolean) => folds.set(id, open);

/** A fold with an id stays as the player left it, through every redraw. */
export function fold(id: string, title: Child, ...children: Child[]) {
  const onclick = () => void (id && setFold(id, !details.open));
  const details: HTMLDetailsElement = h(
    "details",
    { id: id || undefined, open: folds.get(id) },
    h("summary", { id: id ? `${id}-title` : undefined, onclick }, title),
    h("div", { class: "stack" }, children),
  );
  return details;
}

/** A fold that is open until the player closes it. */
export const openFold = (id: string, title: Child, ...children: Child[]) =>
  Object.assign(fold(id, title, children), { open: folds.get(id) ?? true });

/** A fold whose content is drawn only once it is opened. */
export function lateFold(id: string, title: Child, draw: () => Node) {
  const details = fold(id, title);
  const fill = () => details.lastElementChild?.replaceChildren(draw());
  if (details.open) fill();
  else details.addEventListener("toggle", fill, { once: true });
  return details;
}

/** A list with an item for each of these. */
export function list(name: string, items: Child[], tag: "ul" | "ol" = "ul") {
  const entries = items.map((item) => h("li", {}, item));
  return h(tag, { class: name }, entries);
}

export const bullets = (lines: string, tag?: "ul" | "ol") => list("bullets", lines.split("\n"), tag);

/** Labels with their values. One with no value is left out. */
export const facts = (entries: [string, Child][]) =>
  h(
    "dl",
    { class: "facts" },
    entries.map(([label, value]) => (value || value === 0) && h("div", {}, h("dt", {}, label), h("dd", {}, value))),
  );

export function form(onSubmit: () => unknown, ...children: Child[]) {
  const onsubmit = (event: Event) => {
    event.preventDefault();
    onSubmit();
  };
  return h("form", { class: "stack", novalidate: true, onsubmit }, children);
}

/** The top of a result card, which names the checker for whoever sees it in a screenshot. */
export const cardHeading = (title: string, ...more: Child[]) =>
  h("div", { class: "heading" }, h("span", { class: "brand" }, mark(), "Faircheck"), h("strong", {}, title), more);

/** A verdict in large type. */
export const banner = (tone: Tone, title: string, ...text: Child[]) =>
  h("div", { class: `verdict ${tone}` }, icon(tone), h("h2", {}, title), h("div", { class: "stack" }, text));
