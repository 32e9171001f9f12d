// Inputs that keep their value in the drafts, under their id.
import { type Child, h, live } from "../dom.ts";
import { button, hint } from "../parts/index.ts";
import { draft, setDraft } from "../storage/drafts.ts";

export interface Choice {
  id: string;
  label: string;
}

export interface Labels {
  label: string;
  help?: string;
  /** What an empty box says. */
  empty?: string;
}

export type InputKind = "seed" | "words" | "numeric" | "decimal" | "datetime-local" | "lines";

/** Keeps a phone's keyboard from capitalising or correcting a seed. */
export const VERBATIM = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false" };

export function labelled(control: HTMLElement, { label, help }: Labels) {
  if (help) control.setAttribute("aria-describedby", `${control.id}-help`);
  return h(
    "div",
    { class: "field" },
    h("label", { for: control.id }, label),
    control,
    help && h("p", { class: "hint", id: `${control.id}-help` }, help),
  );
}

/** Not a fieldset: WebKit counts its legend twice at first, and the page then jumps under the next tap. */
export const group = ({ label, help }: Labels, ...children: Child[]) =>
  h(
    "div",
    { class: "group", role: "group", "aria-label": label },
    h("p", { class: "label" }, label),
    help && hint(help),
    children,
  );

export function textInput(id: string, labels: Labels, kind: InputKind = "seed") {
  const attributes = {
    id,
    ...VERBATIM,
    placeholder: labels.empty,
    class: kind === "seed" || kind === "lines" ? "mono" : "",
    oninput: () => setDraft(id, input.value),
  };
  const own =
    kind === "datetime-local"
      ? { type: kind }
      : { inputmode: kind === "numeric" || kind === "decimal" ? kind : "text" };
  const input: HTMLInputElement | HTMLTextAreaElement =
    kind === "lines" ? h("textarea", { ...attributes, rows: 2 }) : h("input", { ...attributes, ...own });
  input.value = draft(id, "");
  return labelled(input, labels);
}

/** What was typed, or nothing for an empty box. */
export const typed = (id: string) => draft(id, "").trim() || undefined;

export function checkbox(id: string, label: string) {
  const box: HTMLInputElement = h("input", {
    id,
    type: "checkbox",
    checked: draft(id, false),
    oninput: () => setDraft(id, box.checked),
  });
  return h("label", { class: "option" }, box, label);
}

export function select(id: string, labels: Labels, choices: Choice[]) {
  const options = choices.map((choice) =>
    h("option", { value: choice.id, selected: choice.id === draft(id, "") }, choice.label),
  );
  const list: HTMLSelectElement = h("select", { id, oninput: () => setDraft(id, list.value) }, options);
  return labelled(list, labels);
}

/** A value that is tapped in. A change redraws it, and reaches the form as an `input` event, as typing does. */
export function tapped<T>(id: string, empty: T, draw: (value: T, set: (value: T) => void) => Child) {
  const set = (value: T) => {
    setDraft(id, value);
    box.update();
    box.dispatchEvent(new CustomEvent("input", { bubbles: true, detail: id }));
  };
  const box = live(() => draw(draft(id, empty), set));
  return box;
}

export const toggle = (
  id: string,
  label: Child,
  pressed: boolean,
  onclick: () => void,
  attributes: Record<string, string> = {},
) => button(label, onclick, { id, "aria-pressed": pressed, ...attributes });

export function chips(id: string, choices: Choice[], chosen: string[], choose: (id: string) => void) {
  const chip = (choice: Choice) =>
    toggle(`${id}-${choice.id}`, choice.label, chosen.includes(choice.id), () => choose(choice.id));
  return h("div", { class: "chips" }, choices.map(chip));
}

/** One of a few. Tapping the chosen one again clears it. */
export const oneOf = (id: string, labels: Labels, choices: Choice[]) =>
  group(
    labels,
    tapped(id, "", (value, set) => chips(id, choices, [value], (choice) => set(choice === value ? "" : choice))),
  );

/** The id of the input that an event came from. */
export const sourceOf = (event: Event) =>
  event instanceof CustomEvent ? String(event.detail) : (event.target as Element).id;

/** A phone's keyboard pastes as if typing, so a run this long that arrives at once counts as a paste. */
const LONG_RUN = 32;

export const isPaste = (event: InputEvent) =>
  /^insertFrom(Paste|Drop)/.test(event.inputType) || (event.data?.length ?? 0) >= LONG_RUN;

/** Calls `take` whenever the text changes. */
export function pasteBox(id: string, labels: Labels, text: string, take: (text: string, pasted: boolean) => void) {
  let before = text;
  const oninput = (event: InputEvent) => {
    event.stopPropagation();
    if (box.value === before) return;
    const grewAtOnce = box.value.length - before.length >= LONG_RUN;
    before = box.value;
    take(box.value, grewAtOnce || isPaste(event));
  };
  // A long paste is the next thing to read, and not more of the last one.
  const makeRoom = (run?: string | null) =>
    (run?.length ?? 0) >= LONG_RUN && box.selectionStart === box.selectionEnd && box.select();
  const listeners = {
    oninput,
    onbeforeinput: (event: InputEvent) => makeRoom(event.data),
    onpaste: (event: ClipboardEvent) => makeRoom(event.clipboardData?.getData("text")),
  };
  const attributes = { id, rows: 2, class: "mono", placeholder: labels.empty, ...VERBATIM, ...listeners };
  const box: HTMLTextAreaElement = h("textarea", attributes, text);
  return labelled(box, labels);
}

/** A button that opens the browser's choice of files. */
export function filePicker(
  id: string,
  label: string,
  take: (files: File[]) => void,
  { multiple = false, look = "" } = {},
) {
  const onchange = () => take([...(picker.files ?? [])]);
  const picker: HTMLInputElement = h("input", { type: "file", id, multiple, hidden: true, onchange });
  return [button(label, () => picker.click(), { id: `choose-${id}`, class: look }), picker];
}
