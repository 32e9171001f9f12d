// The list of rounds. Only the page that shows is computed, so a range may be of any length.
import { type Serial, type ShownRound, showRounds } from "faircheck";
import { app } from "../app.ts";
import { inWorker, mapped } from "../background.ts";
import { type Child, download, h } from "../dom.ts";
import { keyedInput } from "../forms/common.ts";
import { typed } from "../forms/inputs.ts";
import { button, entry, form, hint, list } from "../parts/index.ts";
import { pager } from "../parts/paging.ts";
import { miniatureOf } from "../pictures/index.ts";
import { setDraft } from "../storage/drafts.ts";
import { count, lang, t } from "../words/index.ts";
import { readFilter } from "./filter.ts";
import { isTooMany, type Listed, lengthOf, nonceIn, type Query, refuseTooMany } from "./query.ts";
import type { Screen } from "./screen.ts";

const PAGE = 20n;

/** The nonces in the list, ascending. */
interface Nonces {
  length: bigint;
  at(place: bigint): bigint;
  /** The place of this nonce or, if it is not in the list, of the next one that is. */
  placeOf(nonce: bigint): bigint;
}

function wholeRange(query: Query): Nonces {
  const from = BigInt(query.from);
  return { length: lengthOf(query), at: (place) => from + place, placeOf: (nonce) => nonce - from };
}

function filtered(query: Query, offsets: Uint32Array): Nonces {
  const from = BigInt(query.from);
  return {
    length: BigInt(offsets.length),
    at: (place) => from + BigInt(offsets[Number(place)]),
    placeOf(nonce) {
      const wanted = Number(nonce - from);
      const place = offsets.findIndex((offset) => offset >= wanted);
      return BigInt(place < 0 ? offsets.length - 1 : place);
    },
  };
}

export function openRound({ context }: Screen, query: Query, nonce: Serial, result?: string) {
  context.checkBet({ ...query, from: undefined, to: undefined, nonce, result });
}

function roundRow(screen: Screen, { game, query }: Listed, round: ShownRound) {
  const { nonce, won } = round;
  const content = [
    h("span", { class: "hint" }, `#${nonce}`),
    miniatureOf({ ...round, game, record: query }),
    won && h("span", { class: "tag good" }, t("won")),
  ];
  const row = entry(`round-${nonce}`, () => openRound(screen, query, nonce), content);
  row.classList.toggle("marked", BigInt(nonce) === screen.marked);
  return row;
}

/** The page stays where it is until the list itself changes. Then it is the one with the marked nonce. */
function firstRow(screen: Screen, { from, to }: Query, nonces: Nonces) {
  const { marked, newestFirst } = screen;
  const key = [from, to, nonces.length, newestFirst, marked].join();
  if (screen.page?.list !== key) {
    const place = marked !== undefined && marked >= BigInt(from) && marked <= BigInt(to) && nonces.placeOf(marked);
    const row = place === false ? 0n : inOrder(screen, nonces, place);
    screen.page = { list: key, first: row - (row % PAGE) };
  }
  return screen.page;
}

/** Turns a row of the list into a place among the nonces, and back. */
const inOrder = ({ newestFirst }: Screen, { length }: Nonces, place: bigint) =>
  newestFirst ? length - 1n - place : place;

function onePage(screen: Screen, listed: Listed, nonces: Nonces): Child {
  if (nonces.length === 0n) return hint(t("noRoundPasses"));
  const page = firstRow(screen, listed.query, nonces);
  const end = page.first + PAGE < nonces.length ? page.first + PAGE : nonces.length;
  const rows = [];
  for (let row = page.first; row < end; row++) {
    const nonce = nonces.at(inOrder(screen, nonces, row));
    rows.push(roundRow(screen, listed, showRounds({ ...listed.query, from: nonce, to: nonce }, { lang })[0]));
  }
  const turn = (by: bigint) => () => {
    page.first += by;
    screen.refresh();
  };
  const place = t("pageOf", { from: count(page.first + 1n), to: count(end), all: count(nonces.length) });
  return [
    list("list tight rounds", rows),
    nonces.length > PAGE && pager("rounds", place, page.first > 0n && turn(-PAGE), end < nonces.length && turn(PAGE)),
  ];
}

export function roundList(screen: Screen, listed: Listed): Child {
  const { game, query } = listed;
  const filter = readFilter(screen, game);
  if (!filter) {
    screen.found.stop();
    return [onePage(screen, listed, wholeRange(query)), csvButton(screen, listed)];
  }
  refuseTooMany(query);
  screen.found.follow([query, filter, lang], (tell) => inWorker("findRounds", [query, filter, { lang }], tell));
  return screen.found.view((offsets) => [
    h("p", { id: "found" }, t("foundOf", { count: count(offsets.length), all: count(lengthOf(query)) })),
    onePage(screen, listed, filtered(query, offsets)),
    offsets.length > 0 && csvButton(screen, listed),
  ]);
}

function csvButton(screen: Screen, { game, query }: Listed): Child {
  const listing = { filter: readFilter(screen, game), newestFirst: screen.newestFirst };
  const name = `faircheck-${game.id}-${query.from}-${query.to}.csv`;
  const save = () => {
    screen.csv.stop();
    screen.csv.follow(name, (tell) =>
      mapped(inWorker("roundsCsv", [query, listing, { lang }], tell), (csv) => download(name, "text/csv", csv)),
    );
    screen.refresh();
  };
  if (isTooMany(query)) return hint(t("tooManyRounds"));
  return [button(t("roundsCsv"), save, { id: "rounds-csv" }), screen.csv.view(() => null)];
}

/** A nonce outside the range widens it. */
export function jumpTo(screen: Screen, query: Query, nonce: bigint) {
  const [from, to] = [BigInt(query.from), BigInt(query.to)];
  if (nonce < from || nonce > to) {
    setDraft(screen.id("from"), String(nonce < from ? nonce : from));
    setDraft(screen.id("to"), String(nonce > to ? nonce : to));
  }
  [screen.marked, screen.page] = [nonce, undefined];
  app.redraw();
  const row = document.getElementById(`round-${nonce}`) ?? document.querySelector<HTMLElement>(".rounds button");
  row?.focus({ preventScroll: true });
  row?.scrollIntoView({ block: "center" });
}

export function listTools(screen: Screen, query: () => Query | undefined): Child {
  const input = keyedInput(screen.form, "jumpTo", "numeric");
  const jump = () => {
    const [nonce, range] = [nonceIn(typed(screen.id("jumpTo"))), query()];
    if (nonce !== undefined && range) jumpTo(screen, range, nonce);
    else input.querySelector("input")?.setAttribute("aria-invalid", "true");
  };
  const flip = () => {
    [screen.newestFirst, screen.marked] = [!screen.newestFirst, undefined];
    app.redraw();
  };
  const order = screen.newestFirst ? `↓ ${t("newestFirst")}` : `↑ ${t("oldestFirst")}`;
  const buttons = [h("button", { id: "jump" }, t("go")), button(order, flip, { id: "order", class: "quiet" })];
  return form(jump, h("div", { class: "list-tools" }, input, buttons));
}
