// A history's totals, one currency at a time, and its luck.
import type { Band, Luck, Totals } from "faircheck";
import { type Child, h } from "../dom.ts";
import { dotted, facts, hint } from "../parts/index.ts";
import { balanceChart } from "../pictures/chart.ts";
import { count, figure, shortAmount, t } from "../words/index.ts";
import { listed } from "./list.ts";

/** A sum that leaves out `unknown` bets. A zero that does so would mislead. */
function amount(sum: string | null, unknown: number): Child {
  if (unknown === 0) return sum && shortAmount(sum);
  if (!sum || sum === "0") return t("notKnown");
  return [shortAmount(sum), h("span", { class: "hint" }, t("plusUnknown", { count: count(unknown) }))];
}

function currencyTotals(totals: Totals, isAlone: boolean): Child {
  const unlessZero = (sum: string | null) => sum !== "0" && sum && h("strong", {}, shortAmount(sum));
  return [
    (totals.currency || !isAlone) && h("h3", {}, totals.currency ?? t("noCurrency")),
    facts([
      [t("staked"), amount(totals.staked, totals.unknownStakes)],
      [t("paid"), amount(totals.paid, totals.unknownPayouts)],
      [t("due"), amount(totals.due, totals.unknownDues)],
      [t("underpaid"), unlessZero(totals.underpaid)],
      [t("overpaid"), unlessZero(totals.overpaid)],
    ]),
  ];
}

export function money({ byCurrency, unknownStakes }: Totals): Child {
  const withoutAmounts = byCurrency.reduce((left, totals) => left - totals.unknownStakes, unknownStakes);
  return [
    byCurrency.length > 0 && listed("totals", byCurrency, (totals) => currencyTotals(totals, byCurrency.length === 1)),
    withoutAmounts > 0 && hint(t("noAmounts", { count: count(withoutAmounts) })),
  ];
}

function bandText({ actual, expected, range }: Band) {
  const figures = { actual: figure(actual), expected: figure(expected) };
  return range ? t("bandWithRange", { ...figures, low: figure(range[0]), high: figure(range[1]) }) : t("band", figures);
}

export function luckReport(luck: Luck): Child {
  const bands = facts([
    [t("wins"), bandText(luck.wins)],
    [dotted(t("returned"), luck.currency), luck.returned.expected > 0 && bandText(luck.returned)],
  ]);
  return [h("p", {}, luck.message), luck.bets > 0 && bands, balanceChart(luck)];
}
