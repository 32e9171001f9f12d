// Long lists, a page at a time.
import { type Child, h, live } from "../dom.ts";
import { t } from "../words/index.ts";
import { button } from "./index.ts";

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
