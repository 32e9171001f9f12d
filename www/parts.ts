// The small pieces that every view is made of.
import { type Child, h, live, svg } from "./dom.ts";
import { StorageFailure } from "./storage/store.ts";
import { t } from "./words/index.ts";

export type Tone = "good" | "open" | "bad" | "info";

const ICONS: Record<Tone, string> = {
  good: "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20M7.5 12.5l3 3 6-7",
  open: "M12 2l10 10-10 10L2 12zM8.5 12h7",
  bad: "M8 2h8l6 6v8l-6 6H8l-6-6V8zM8.5 8.5l7 7m0-7l-7 7",
  info: "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20M12 11v6m0-10v.1",
};

export const TONES = {
  verified: "good",
  pass: "good",
  unproven: "open",
  skipped: "open",
  failed: "bad",
  fail: "bad",
} as const;

/** Each tone has a shape of its own, so nothing is told by colour alone. */
export const icon = (tone: Tone) =>
  svg("svg", { class: `icon ${tone}`, viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: ICONS[tone] }));

export const note = (tone: Tone, ...text: Child[]) =>
  h("div", { class: `note ${tone}` }, icon(tone), h("div", {}, text));

export const hint = (...text: Child[]) => h("p", { class: "hint" }, text);

export const mono = (text: string) => h("code", {}, text);

export const shortHash = (hash: string) => h("code", { class: "whole" }, `${hash.slice(0, 8)}…${hash.slice(-6)}`);

export const button = (label: Child, onclick: () => unknown, attributes: Record<string, string | boolean> = {}) =>
  h("button", { type: "button", onclick, ...attributes }, label);

export const submit = (label: string) => h("button", { class: "primary" }, label);

export const row = (...children: Child[]) => h("div", { class: "row" }, children);

export const card = (title: string, ...children: Child[]) =>
  h("section", { class: "card" }, h("h2", {}, title), children);

export const fold = (id: string, title: Child, ...children: Child[]) =>
  h("details", { id: id || undefined }, h("summary", {}, title), h("div", { class: "stack" }, children));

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

/** The big answer at the top of a report. It takes focus, so that a screen reader says it. */
export const banner = (tone: Tone, title: string, ...text: Child[]) =>
  h(
    "section",
    { class: `verdict ${tone}`, tabindex: -1 },
    icon(tone),
    h("h2", {}, title),
    h("div", { class: "stack" }, text),
  );

export function bringIntoView(part: Element) {
  const target = part.querySelector<HTMLElement>(".verdict, .note");
  target?.setAttribute("tabindex", "-1");
  target?.focus({ preventScroll: true });
  target?.scrollIntoView({ block: target.matches(".verdict") ? "start" : "center" });
}

export const failure = (error: unknown) =>
  note("bad", error instanceof StorageFailure ? t("storageFailed") : (error as Error).message);

/** Runs something that the engine or storage may refuse, and shows the refusal in its place. */
export function attempt(action: () => Child): Child {
  try {
    return action();
  } catch (error) {
    return failure(error);
  }
}

/** Asks before something that cannot be undone. In-app browsers often suppress `window.confirm`. */
export function confirmed(question: string, yes: string): Promise<boolean> {
  return new Promise((resolve) => {
    const onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    };
    const answers = row(
      button(t("cancel"), () => dialog.close()),
      button(yes, () => dialog.close("yes"), { class: "primary" }),
    );
    const dialog = h(
      "dialog",
      { "aria-labelledby": "question", onclose },
      h("p", { id: "question" }, question),
      answers,
    );
    document.body.append(dialog);
    dialog.showModal();
  });
}

/** Shows a long list one page at a time. */
export function paged<T>(id: string, items: readonly T[], size: number, draw: (page: T[], first: number) => Child) {
  let first = 0;
  const turn = (by: number, label: string) => {
    const possible = first + by >= 0 && first + by < items.length;
    const onclick = () => {
      first += possible ? by : 0;
      list.update();
    };
    return button(label, onclick, { id: `${id}${by}`, "aria-disabled": !possible });
  };
  const place = () => t("pageOf", { from: first + 1, to: Math.min(first + size, items.length), all: items.length });
  const list = live(() => [
    draw(items.slice(first, first + size), first),
    items.length > size &&
      h(
        "div",
        { class: "row pager" },
        turn(-size, t("previous")),
        h("span", { role: "status" }, place()),
        turn(size, t("next")),
      ),
  ]);
  return list;
}

/** Text to copy, with a button that tries to do so. Where the clipboard is closed, the text is left selected. */
export function copyable(label: string, text: string) {
  const box = h("input", { readonly: true, value: text, "aria-label": label, class: "mono" });
  const copy = button(t("copy"), async () => {
    box.select();
    await navigator.clipboard?.writeText(text).then(
      () => copy.replaceChildren(t("copied")),
      () => {},
    );
  });
  return h("div", { class: "row joined" }, box, copy);
}
