// Choosing a casino and one of its games.
import type { OperatorInfo, Scheme } from "faircheck";
import { type Child, h, live } from "../dom.ts";
import { casinos, hasSeeds } from "../engine.ts";
import { button, hint } from "../parts/index.ts";
import { t } from "../words/index.ts";
import { group, labelled, toggle, VERBATIM } from "./inputs.ts";

/** What is typed in each chooser's search box, while that is open. */
const searches = new Map<string, string>();

const plain = (name: string) => name.toLowerCase().replace(/[\s.-]/g, "");

/** The casinos that have seeds to save. */
export const casinosWithSeeds = () => casinos().filter(hasSeeds);

/** The fully checked casinos and the chosen one are a tap away. The rest are in a list that can be searched. */
export function casinoChooser(id: string, chosen: unknown, choose: (scheme: Scheme) => void, offered = casinos()) {
  const chip = (casino: OperatorInfo) =>
    toggle(`${id}-${casino.id}`, casino.name, casino.id === chosen, () => {
      searches.delete(id);
      choose(casino.id);
    });
  const isNear = (casino: OperatorInfo) => casino.trust === "full" || casino.id === chosen;
  const rest = offered.filter((casino) => !isNear(casino));
  const more = () => {
    if (!searches.delete(id)) searches.set(id, "");
    chooser.update();
  };
  const chooser = live(() => [
    h(
      "div",
      { class: "chips casinos" },
      offered.filter(isNear).map(chip),
      rest.length > 0 && button(t("moreCasinos"), more, { id: `${id}-more`, "aria-expanded": searches.has(id) }),
    ),
    searches.has(id) && searchList(id, rest, chip),
  ]);
  return group({ label: t("casino") }, chooser);
}

function searchList(id: string, rest: OperatorInfo[], chip: (casino: OperatorInfo) => Child) {
  // The row for any other casino fits every search.
  const fits = (casino: OperatorInfo) =>
    casino.trust === "unknown" || plain(casino.name).includes(plain(searches.get(id) ?? ""));
  const found = live(() => h("div", { class: "chips" }, rest.filter(fits).map(chip)));
  const oninput = (event: Event) => {
    event.stopPropagation();
    searches.set(id, box.value);
    found.update();
  };
  const label = t("findCasino");
  const attributes = { id: `${id}-search`, type: "search", value: searches.get(id), ...VERBATIM, oninput };
  const box: HTMLInputElement = h("input", { ...attributes, placeholder: label, "aria-label": label });
  return [box, found, hint(t("secondHandHint"))];
}

/** Nothing, for a casino with one game. */
export function gameChooser(
  id: string,
  casino: OperatorInfo | undefined,
  chosen: unknown,
  choose: (game: string) => void,
) {
  if (!casino || casino.games.length === 1) return null;
  const options = [{ id: "", name: t("choose") }, ...casino.games].map((game) =>
    h("option", { value: game.id, selected: game.id === chosen }, game.name),
  );
  const oninput = (event: Event) => event.stopPropagation();
  const list: HTMLSelectElement = h("select", { id, oninput, onchange: () => choose(list.value) }, options);
  return labelled(list, { label: t("game") });
}
