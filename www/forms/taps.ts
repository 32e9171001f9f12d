// Tiles, numbers, moves and cards, tapped and not typed.
import { type Child, h, range } from "../dom.ts";
import { button, hint, list, row } from "../parts/index.ts";
import { playingCard, SUITS } from "../pictures/cards.ts";
import { t } from "../words/index.ts";
import { type Choice, chips, tapped, toggle } from "./inputs.ts";

export const toggled = <T>(list: T[], item: T) =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item];

/** A grid of buttons that is one stop for the Tab key. The arrow keys move inside it. */
export function tapGrid(columns: number, cells: HTMLElement[]) {
  const board = h("div", { class: "taps" }, cells);
  board.style.setProperty("--columns", String(columns));
  const makeStop = (stop: unknown) => {
    for (const cell of cells) cell.tabIndex = cell === stop ? 0 : -1;
  };
  makeStop(cells[0]);
  board.addEventListener("focusin", (event) => makeStop(event.target));
  board.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!step) return;
    event.preventDefault();
    cells[cells.indexOf(event.target as HTMLElement) + step]?.focus();
  });
  return board;
}

export interface Board {
  first: number;
  last: number;
  columns: number;
  /** What to add to a number to get the one on the player's screen. */
  shift?: number;
  /** Whether to show the order of the taps. */
  ordered?: boolean;
}

export function numberBoard(id: string, { first, last, columns, shift = 0, ordered }: Board) {
  return tapped<number[]>(id, [], (chosen, set) => {
    const cell = (number: number) => {
      const place = chosen.indexOf(number) + 1;
      const label = [number + shift, ordered && place > 0 && h("sup", { "aria-hidden": true }, place)];
      return toggle(`${id}-${number}`, label, place > 0, () => set(toggled(chosen, number)));
    };
    return tapGrid(columns, range(first, last).map(cell));
  });
}

/** The rows of the highest tower that any game has. */
const FLOORS = 9;

/** Some tiles on each row, with the first row at the bottom. Rows above the last tap are left out. */
export function rowsBoard(id: string, columns: number) {
  return tapped<number[][]>(id, [], (rows, set) => {
    const tap = (row: number, tile: number) => {
      const all = range(0, FLOORS - 1).map((at) => (at === row ? toggled(rows[at] ?? [], tile) : (rows[at] ?? [])));
      while (all.at(-1)?.length === 0) all.pop();
      set(all);
    };
    const cell = (row: number, tile: number) => {
      const label = `${row + 1}·${tile + 1}`;
      return toggle(`${id}-${row}-${tile}`, label, rows[row]?.includes(tile) ?? false, () => tap(row, tile));
    };
    const floors = range(0, FLOORS - 1).map((row) => range(0, columns - 1).map((tile) => cell(row, tile)));
    return tapGrid(columns, floors.reverse().flat());
  });
}

/** What has been tapped so far, with a way back. */
export function trail(id: string, items: Child[], undo: () => void) {
  const shown = items.length > 0 ? list("trail", items, "ol") : hint(t("nothingYet"));
  return h(
    "div",
    { class: "row tapped" },
    h("div", { role: "status" }, shown),
    button(t("undo"), undo, { id: `${id}-undo`, class: "quiet" }),
  );
}

export function sequence(id: string, choices: Choice[]) {
  const labelOf = (word: string) =>
    h("span", { class: "tag" }, choices.find((choice) => choice.id === word)?.label ?? word);
  return tapped<string[]>(id, [], (words, set) => [
    row(choices.map((choice) => button(choice.label, () => set([...words, choice.id]), { id: `${id}-${choice.id}` }))),
    trail(id, words.map(labelOf), () => set(words.slice(0, -1))),
  ]);
}

const RANKS = [..."A23456789TJQK"].map((id) => ({ id, label: id === "T" ? "10" : id }));

/** The drafts hold the cards, then a rank that still waits for its suit. */
export function cardPicker(id: string, many: boolean) {
  return tapped<string[]>(id, [], (entries, set) => {
    const cards = wholeCards(entries);
    const rank = entries[cards.length] ?? "";
    const suit = ([letter, sign]: [string, string]) => {
      const pick = () => rank && set([...(many ? cards : []), rank + letter]);
      return button(sign, pick, {
        id: `${id}-suit-${letter}`,
        class: `suit ${letter}`,
        "aria-label": t(`suit.${letter as "S"}`),
        "aria-disabled": !rank,
      });
    };
    return [
      h(
        "div",
        { role: "group", "aria-label": t("rank"), class: "ranks" },
        chips(id, RANKS, [rank], (next) => set([...cards, next])),
      ),
      h("div", { role: "group", "aria-label": t("suit"), class: "chips" }, Object.entries(SUITS).map(suit)),
      trail(
        id,
        cards.map((name) => playingCard(name)),
        () => set(entries.slice(0, -1)),
      ),
    ];
  });
}

export const wholeCards = (entries: string[]) => entries.filter((entry) => entry.length === 2);
