// Builds elements. Strings only ever become text nodes, so users' text cannot become markup.

export type Child = Node | string | number | false | null | undefined | readonly Child[];
type Attributes = Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>;

function nodes(child: Child): (Node | string)[] {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (child instanceof Node) return [child];
  return typeof child === "string" || typeof child === "number" ? [String(child)] : [];
}

function filled<E extends Element>(element: E, attributes: Attributes, children: Child): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
    else if (name.startsWith("aria-") && typeof value === "boolean") element.setAttribute(name, String(value));
    else if (value || value === 0 || value === "") element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodes(children));
  return element;
}

export function h<K extends keyof HTMLElementTagNameMap>(tag: K, attributes: Attributes = {}, ...children: Child[]) {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(tag: keyof SVGElementTagNameMap, attributes: Attributes = {}, ...children: Child[]) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export const classes = (flags: Record<string, unknown>) =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");

export const range = (from: number, to: number) =>
  Array.from({ length: Math.max(0, to - from + 1) }, (_, i) => from + i);

type Live = HTMLElement & { update(): void };

/** A part of the page that can be drawn again. Focus and the caret carry over, by the control's id. */
export function live(draw: () => Child, attributes: Attributes = {}): Live {
  const box = h("div", { class: "live", ...attributes }, draw());
  const update = () => {
    const before = box.contains(document.activeElement) ? (document.activeElement as HTMLInputElement) : undefined;
    const [start, end] = [before?.selectionStart, before?.selectionEnd];
    box.replaceChildren(...nodes(draw()));
    const after = before?.id ? (document.getElementById(before.id) as HTMLInputElement | null) : null;
    after?.focus({ preventScroll: true });
    if (typeof start === "number") after?.setSelectionRange?.(start, end ?? start);
  };
  return Object.assign(box, { update });
}

export function download(name: string, type: string, text: string) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
