// Roulette and Baccarat bets: tap what the bet was on, then type its amount.
import type { BetSettings } from "faircheck";
import { h, range } from "../dom.ts";
import { button, row } from "../parts/index.ts";
import { RED } from "../pictures/wheel.ts";
import { draft, setDraft } from "../storage/drafts.ts";
import { t } from "../words/index.ts";
import { type Choice, chips, group, tapped, textInput, toggle, typed } from "./inputs.ts";
import { tapGrid, toggled } from "./taps.ts";

type Wagers = NonNullable<BetSettings["bets"]>;

type Outside = [label: string, pockets: number[]];

function outsideBets(): Outside[] {
  const where = (test: (pocket: number) => boolean) => range(1, 36).filter(test);
  const spans = [
    [1, 18],
    [19, 36],
    [1, 12],
    [13, 24],
    [25, 36],
  ];
  return [
    [t("red"), RED],
    [t("black"), where((pocket) => !RED.includes(pocket))],
    [t("even"), where((pocket) => pocket % 2 === 0)],
    [t("odd"), where((pocket) => pocket % 2 === 1)],
    ...spans.map(([from, to]): Outside => [`${from}–${to}`, range(from, to)]),
    ...[1, 2, 3].map((number): Outside => [t("column", { number }), where((pocket) => pocket % 3 === number % 3)]),
  ];
}

function pocketBoard(id: string) {
  return tapped<number[]>(id, [], (chosen, set) => {
    const pocket = (number: number) =>
      toggle(`${id}-${number}`, number, chosen.includes(number), () => set(toggled(chosen, number)), {
        class: number ? "" : "wide",
      });
    const outside = ([label, pockets]: Outside, index: number) => {
      const exactly = chosen.length === pockets.length && pockets.every((number) => chosen.includes(number));
      return toggle(`${id}-group${index}`, label, exactly, () => set(exactly ? [] : pockets));
    };
    return [h("div", { class: "chips" }, outsideBets().map(outside)), tapGrid(6, range(0, 36).map(pocket))];
  });
}

/** The drafts hold a number for each bet, under which its pockets and amount are kept. */
export function pocketBets(id: string) {
  return tapped(id, [1], (bets, set) => [
    bets.map((bet, index) =>
      group(
        { label: t("betNumber", { number: index + 1 }), help: t("oneChip") },
        pocketBoard(`${id}.${bet}.pockets`),
        textInput(`${id}.${bet}.amount`, { label: t("amount") }, "decimal"),
        bets.length > 1 && row(button(t("remove"), () => set(toggled(bets, bet)), { class: "quiet" })),
      ),
    ),
    row(button(t("addBet"), () => set([...bets, Date.now()]), { id: `${id}-add` })),
  ]);
}

export function readPocketBets(id: string) {
  const bets = draft(id, [1]).map((bet) => ({
    pockets: draft<number[]>(`${id}.${bet}.pockets`, []),
    amount: typed(`${id}.${bet}.amount`),
  }));
  return bets.filter((bet) => bet.pockets.length > 0 || bet.amount);
}

export function writePocketBets(id: string, bets: Wagers) {
  setDraft(id, range(1, bets.length));
  for (const [index, { pockets, amount }] of bets.entries()) {
    setDraft(`${id}.${index + 1}.pockets`, pockets?.map(Number));
    setDraft(`${id}.${index + 1}.amount`, amount?.toString());
  }
}

export function spotBets(id: string, spots: Choice[]) {
  const amount = (spot: Choice) =>
    textInput(`${id}.${spot.id}`, { label: t("amountOn", { spot: spot.label }) }, "decimal");
  return tapped<string[]>(id, [], (chosen, set) => [
    chips(id, spots, chosen, (spot) => set(toggled(chosen, spot))),
    spots.filter((spot) => chosen.includes(spot.id)).map(amount),
  ]);
}

export const readSpotBets = (id: string) =>
  draft<string[]>(id, []).map((spot) => ({ spot, amount: typed(`${id}.${spot}`) }));

export function writeSpotBets(id: string, bets: Wagers) {
  setDraft(id, [...new Set(bets.map(({ spot }) => spot))]);
  for (const { spot, amount } of bets) setDraft(`${id}.${spot}`, amount?.toString());
}
