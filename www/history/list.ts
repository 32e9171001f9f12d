// A history's long lists: paged, and honest about what they leave out.
import { type Child, h } from "../dom.ts";
import { entry, hint } from "../parts/index.ts";
import { firstPage, paged } from "../parts/paging.ts";
import { count, t } from "../words/index.ts";

const PAGE = 10;

const drawn = new Set<string>();

export function forgetPages() {
  for (const id of drawn) firstPage(id);
}

/** `all` is how many there are, where the report holds only the first of them. */
export function listed<T>(id: string, items: T[], draw: (item: T, place: number) => Child, all = items.length): Child {
  drawn.add(id);
  const page = (items: T[], first: number) => {
    const entries = items.map((item, place) => h("li", {}, draw(item, first + place)));
    return h("ul", { class: "list", id }, entries);
  };
  return [all > items.length && hint(t("firstListed", { count: count(items.length) })), paged(id, items, PAGE, page)];
}

export function opener(id: string, onclick: () => void, lead: Child, title: Child, ...lines: Child[]) {
  const smallPrint = lines.map((line) => line && h("span", { class: "hint" }, line));
  return entry(id, onclick, lead, h("span", {}, h("strong", {}, title), smallPrint));
}
