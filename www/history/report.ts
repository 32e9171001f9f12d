// The report on a history.
import {
  type Band,
  type HistoryReport,
  type Options,
  type PairReport,
  type Problem,
  type Serial,
  verifyGame,
} from "faircheck";
import { resultsCsv } from "../csv.ts";
import { type Child, download, h } from "../dom.ts";
import { titleOf } from "../engine.ts";
import {
  attempt,
  banner,
  button,
  card,
  facts,
  fold,
  hint,
  icon,
  note,
  paged,
  row,
  shortHash,
  TONES,
} from "../parts.ts";
import { balanceChart } from "../pictures/chart.ts";
import { resultCard } from "../report/card.ts";
import { figure, t } from "../words/index.ts";

const PAGE = 20;

function summary(report: HistoryReport) {
  const { counts, totals, unproven } = report;
  const kinds = Object.keys(counts) as (keyof typeof counts)[];
  const unlessZero = (amount: string) => amount !== "0" && amount;
  return card(
    t("rowsTitle"),
    facts(kinds.map((kind) => [t(`count.${kind}`), figure(counts[kind])])),
    unproven.map(({ rows, message }) => note("open", `${figure(rows)} × ${message}`)),
    h("h2", {}, t("moneyTitle")),
    facts([
      [t("staked"), totals.staked],
      [t("paid"), totals.paid],
      [t("due"), totals.due],
      [t("underpaid"), unlessZero(totals.underpaid)],
      [t("overpaid"), unlessZero(totals.overpaid)],
    ]),
    row(button(t("downloadCsv"), () => download("faircheck-results.csv", "text/csv", resultsCsv(report)))),
  );
}

function problemItem({ line, kind, message, nonce, record }: Problem, options: Options) {
  const full = record && fold("", t("fullReport"));
  const draw = () =>
    record &&
    full?.lastElementChild?.replaceWith(
      h(
        "div",
        { class: "stack nested" },
        attempt(() => resultCard(verifyGame(record, options), options)),
      ),
    );
  full?.addEventListener("toggle", draw, { once: true });
  const place = h("p", {}, h("strong", {}, t("line", { line })), nonce !== null && ` · #${nonce}`);
  return h("li", { class: "check" }, icon(kind === "unreadable" ? "open" : "bad"), place, hint(message), full);
}

function gapItem([pair, [first, last]]: [PairReport, Serial[]]) {
  const missed = pair.missed.filter(({ nonce }) => BigInt(nonce) >= BigInt(first) && BigInt(nonce) <= BigInt(last));
  const title = t("gap", { game: titleOf(pair.scheme, pair.game), range: first === last ? first : `${first}–${last}` });
  return h(
    "li",
    {},
    h("p", {}, h("strong", {}, title), " ", shortHash(pair.serverSeedHash)),
    facts(missed.map(({ nonce, shown }) => [`#${nonce}`, shown])),
  );
}

function bandText({ actual, expected, range }: Band) {
  const figures = { actual: figure(actual), expected: figure(expected) };
  return range ? t("bandWithRange", { ...figures, low: figure(range[0]), high: figure(range[1]) }) : t("band", figures);
}

function listed<T>(id: string, title: string, count: number, items: T[], draw: (item: T) => Child, intro?: string) {
  const list = paged(id, items, PAGE, (page) => h("ul", { class: "list" }, page.map(draw)));
  return (
    count > 0 &&
    card(
      title,
      intro && hint(intro),
      count > items.length && hint(t("firstListed", { count: figure(items.length) })),
      list,
    )
  );
}

export function historyReport(report: HistoryReport, options: Options): Child {
  const { verdict, counts, problems, pairs, gapCount, luck } = report;
  const troubles = counts.failed + counts.unreadable;
  const gaps = pairs.flatMap((pair) => pair.gaps.map((gap): [PairReport, Serial[]] => [pair, gap]));
  const bands =
    luck.bets > 0 &&
    facts([
      [t("wins"), bandText(luck.wins)],
      [t("returned"), luck.returned.expected > 0 && bandText(luck.returned)],
    ]);
  return [
    banner(
      TONES[verdict],
      t(`verdict.${verdict}`),
      h("p", {}, report.headline),
      options.commit && hint(t("historyOnYourWord")),
    ),
    summary(report),
    listed("problems", t("problemsTitle", { count: figure(troubles) }), troubles, problems, (problem) =>
      problemItem(problem, options),
    ),
    listed("gaps", t("gapsTitle", { count: figure(gapCount) }), gapCount, gaps, gapItem, t("gapsWhy")),
    card(t("luckTitle"), h("p", {}, luck.message), bands, balanceChart(luck)),
  ];
}
