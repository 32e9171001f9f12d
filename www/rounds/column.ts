// A column of results from the casino's screen, held against the rounds. It is never a verdict.
import type { ColumnLine, ColumnMatch, GameInfo } from "faircheck";
import { inWorker } from "../background.ts";
import { type Child, h } from "../dom.ts";
import { keyedInput } from "../forms/common.ts";
import { typed } from "../forms/inputs.ts";
import { entry, facts, hint, list, note } from "../parts/index.ts";
import { firstPage, paged } from "../parts/paging.ts";
import { count, lang, t } from "../words/index.ts";
import { openRound } from "./list.ts";
import { type Listed, type Query, refuseTooMany } from "./query.ts";
import type { Screen } from "./screen.ts";

const PAGE = 10;

/** No screen writes a road's traps as text, and a list counts them otherwise than a record does. */
export const canMatch = (game: GameInfo) => game.picture !== "lanes";

export const columnInput = ({ form }: Screen) => keyedInput(form, "resultsColumn", "lines");

function differing(screen: Screen, query: Query, lines: ColumnLine[]) {
  const item = ({ nonce, pasted, shown }: ColumnLine) => {
    const content = [h("span", { class: "hint" }, `#${nonce}`), t("pastedAgainst", { pasted, shown: shown ?? "" })];
    const open = () => openRound(screen, query, nonce ?? 0, pasted);
    return entry(`differs-${nonce}`, open, content);
  };
  return paged(screen.id("differing"), lines, PAGE, (page) => list("list tight", page.map(item)));
}

function summary(screen: Screen, query: Query, { lines, newestFirst, mayBeChance }: ColumnMatch): Child {
  const having = (status: ColumnLine["status"]) => lines.filter((line) => line.status === status);
  const [same, differs] = [having("same"), having("differs")];
  if (same.length === 0) return note("open", t("columnNotFound"));
  const placed = lines.flatMap(({ nonce }) => (nonce === null ? [] : [nonce]));
  const [first, last] = [placed[0], placed[placed.length - 1]];
  const skipped = Math.abs(Number(BigInt(last) - BigInt(first))) + 1 - placed.length;
  const found = t("columnFound", { same: count(same.length), all: count(placed.length), first, last });
  const unlessZero = (number: number) => number > 0 && count(number);
  return [
    note(
      differs.length > 0 ? "warn" : "info",
      h("p", {}, h("strong", {}, found), newestFirst && ` ${t("columnReversed")}`),
      mayBeChance && h("p", {}, t("columnByChance")),
      differs.length > 0 && h("p", {}, t("columnDiffers")),
    ),
    differs.length > 0 && differing(screen, query, differs),
    facts([
      [t("columnSkipped"), unlessZero(skipped)],
      [t("columnOutside"), unlessZero(having("unplaced").length)],
      [t("columnUnread"), unlessZero(having("unreadable").length)],
    ]),
    hint(t("columnIsNoVerdict")),
  ];
}

export function columnAnswer(screen: Screen, { query }: Listed): Child {
  const column = typed(screen.id("resultsColumn"));
  if (!column) return void screen.column.stop();
  refuseTooMany(query);
  screen.column.follow([query, column, lang], () => {
    firstPage(screen.id("differing"));
    return inWorker("matchColumn", [query, column, { lang }]);
  });
  return screen.column.view((found) => summary(screen, query, found));
}
