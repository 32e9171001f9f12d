// The small pieces that every view is made of.
import { type Child, h, live, svg } from "./dom.ts";
import { StorageFailure } from "./storage/store.ts";
import { t } from "./words/index.ts";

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

export const shortHash = (hash: string) => h("code", { class: "whole" }, `${hash.slice(0, 8)}…${hash.slice(-6)}`);

/** The parts of a title or a line of small print that are there. */
export const dotted = (...parts: (string | false | null | undefined)[]) => parts.filter(Boolean).join(" · ");

export const button = (label: Child, onclick: () => unknown, attributes: Record<string, string | boolean> = {}) =>
  h("button", { type: "button", onclick, ...attributes }, label);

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

export const bullets = (lines: string, tag: "ul" | "ol" = "ul") =>
  h(
    tag,
    { class: "bullets" },
    lines.split("\n").map((line) => h("li", {}, line)),
  );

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

/** A verdict in large type. */
export const banner = (tone: Tone, title: string, ...text: Child[]) =>
  h("div", { class: `verdict ${tone}` }, icon(tone), h("h2", {}, title), h("div", { class: "stack" }, text));

/** Moves to the answer inside `part`. It takes focus, so that a screen reader says it. */
export function bringIntoView(part: Element | null) {
  const target = part?.querySelector<HTMLElement>(".result, .verdict, .note, .card");
  if (!target) return;
  target.setAttribute("tabindex", "-1");
  target.focus({ preventScroll: true });
  scrollToAnswer(target);
  // When a paste ends, the browser scrolls back to the box that took it.
  requestAnimationFrame(() => document.activeElement === target && scrollToAnswer(target));
}

function scrollToAnswer(target: Element) {
  const { top, bottom } = target.getBoundingClientRect();
  // A note keeps room beneath it for whatever it asks about.
  if (top >= 0 && bottom <= innerHeight * (target.matches(".note") ? 0.7 : 1)) return;
  target.scrollIntoView({ block: target.matches(".note") ? "center" : "start" });
}

export const failure = (error: unknown) =>
  note("warn", error instanceof StorageFailure ? t("storageFailed") : (error as Error).message);

/** Runs something that the engine or storage may refuse, and shows the refusal in its place. */
export function attempt(action: () => Child): Child {
  try {
    return action();
  } catch (error) {
    return failure(error);
  }
}

/** What came of an action. It is kept as a function, so that it outlives a redraw and follows the language. */
export type Said = () => Child;

/** Does something now, and returns what to say of it: its own words, or why it was refused. */
export function act(action: () => Said | undefined): Said | undefined {
  try {
    return action();
  } catch (error) {
    return () => failure(error);
  }
}

/** Asks a question, and gives the place of the answer, or -1. In-app browsers often suppress `window.confirm`. */
export function ask(question: string, ...answers: string[]): Promise<number> {
  return new Promise((resolve) => {
    const onclose = () => {
      dialog.remove();
      resolve(Number(dialog.returnValue || -1));
    };
    const choices = answers.map((answer, place) =>
      button(answer, () => dialog.close(String(place)), { class: place === 0 && "primary" }),
    );
    const dialog: HTMLDialogElement = h(
      "dialog",
      { "aria-labelledby": "question", onclose },
      h("p", { id: "question" }, question),
      row(
        button(t("cancel"), () => dialog.close()),
        choices,
      ),
    );
    document.body.append(dialog);
    dialog.showModal();
  });
}

export const confirmed = async (question: string, yes: string) => (await ask(question, yes)) === 0;

/** The first item showing in each list. */
const pages = new Map<string, number>();

export const firstPage = (id: string) => pages.delete(id);

type Turn = false | (() => void);

/** The way to the page before and the page after, where there is one. */
export function pager(id: string, place: string, back: Turn, on: Turn) {
  const turn = (way: "previous" | "next", go: Turn) =>
    button(t(way), go || (() => {}), { id: `${id}-${way}`, "aria-disabled": !go });
  return h(
    "div",
    { class: "row pager" },
    turn("previous", back),
    h("span", { role: "status" }, place),
    turn("next", on),
  );
}

/** Shows a long list one page at a time. The page is kept under `id` until `firstPage`. */
export function paged<T>(id: string, items: readonly T[], size: number, draw: (page: T[], first: number) => Child) {
  const kept = pages.get(id) ?? 0;
  let first = kept < items.length ? kept : 0;
  const turn = (by: number) => () => {
    first += by;
    pages.set(id, first);
    list.update();
  };
  const place = () => t("pageOf", { from: first + 1, to: Math.min(first + size, items.length), all: items.length });
  const list = live(() => [
    draw(items.slice(first, first + size), first),
    items.length > size && pager(id, place(), first > 0 && turn(-size), first + size < items.length && turn(size)),
  ]);
  return list;
}

/** Says whether the text reached the clipboard, which a browser inside a messenger may keep closed. */
export async function toClipboard(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Text in a box, with a button that copies it. Where the clipboard is closed, the text is left selected. */
export function copyable(label: string, text: string) {
  const attributes = { readonly: true, "aria-label": label, class: "mono" };
  const isLong = text.includes("\n");
  const box = isLong ? h("textarea", { ...attributes, rows: 6 }, text) : h("input", { ...attributes, value: text });
  const copy = button(t("copy"), async () => {
    box.select();
    if (await toClipboard(text)) copy.replaceChildren(t("copied"));
  });
  return h("div", { class: isLong ? "stack" : "row joined" }, box, copy);
}
