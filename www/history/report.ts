// The report on a history: its verdict, what the player can still answer, and then the detail.
import type { Counted, Counts, HistoryReport } from "faircheck";
import { type Child, download, h } from "../dom.ts";
import { banner, button, card, cardHeading, fold, hint, icon, list, note, TONES, type Tone } from "../parts/index.ts";
import { adviceNote, doubtsCard } from "../report/advice.ts";
import { count, firstOf, t } from "../words/index.ts";
import type { Audit } from "./audit.ts";
import { additionsCard, missingLaterHash, missingSeeds } from "./lacking.ts";
import { luckReport, money } from "./money.ts";
import { gapsCard, pairList } from "./pairs.ts";
import { problemsCard } from "./problems.ts";
import { resultsCsv } from "./results.ts";

const COUNTS: [keyof Counts, Tone][] = [
  ["failed", "bad"],
  ["mismatch", "warn"],
  ["verified", "good"],
  ["unproven", "open"],
  ["unreadable", "open"],
  ["duplicate", "info"],
  ["other", "info"],
];

const counted = ({ message, rows }: Counted) => [
  message,
  " ",
  h("span", { class: "hint whole" }, t("rowCount", { count: count(rows) })),
];

const countedList = (items: Counted[]) => list("bullets", items.map(counted));

/** Titled as one bet's card is: rows that all match must not look like rows that were never compared. */
function verdictOf({ verdict, matched, counts }: HistoryReport): [Tone, string] {
  if (verdict !== "unproven") return [TONES[verdict], t(`verdict.${verdict}`)];
  if (matched === 0) return ["open", t("verdict.notCompared")];
  const allMatch = matched >= counts.verified + counts.unproven + counts.unreadable;
  return allMatch ? ["info", t("verdict.matches")] : ["open", t("verdict.unproven")];
}

function verdictCard({ report, names, options }: Audit) {
  const { verdict, headline, counts } = report;
  const [tone, said] = verdictOf(report);
  const title = names.length === 1 ? names[0] : t("fileCount", { count: names.length });
  const line = ([kind, tone]: (typeof COUNTS)[number]) =>
    counts[kind] > 0 &&
    h(
      "li",
      { "data-count": kind },
      icon(tone),
      h("span", {}, t(`count.${kind}`)),
      h("strong", {}, count(counts[kind])),
    );
  return h(
    "section",
    { class: `card result ${verdict}`, "data-verdict": verdict, "aria-label": said },
    cardHeading(title),
    h("ul", { class: "counts" }, COUNTS.map(line)),
    banner(tone, said, h("p", {}, headline), options.commit && t("historyOnYourWord")),
  );
}

/** The player's word is asked for only where it would settle some row. */
function historyDoubts({ report: { doubts, problems }, confirm }: Audit) {
  const canConfirm = problems.some(({ doubts }) => doubts.length > 0 && doubts.every((doubt) => doubt.confirmable));
  return doubtsCard(doubts, counted, canConfirm ? confirm : undefined);
}

function details(audit: Audit) {
  const { notices, pairs, luck } = audit.report;
  return h(
    "div",
    { class: "card folds" },
    notices.length > 0 && fold("audit-notices", t("noticesTitle", { count: notices.length }), countedList(notices)),
    pairs.length > 0 && fold("audit-pairs", t("pairsTitle", { count: count(pairs.length) }), pairList(audit)),
    fold("audit-luck", t("luckTitle"), luckReport(luck)),
  );
}

/** What some casinos' own files give away. */
function fileWarnings({ report }: Audit) {
  const warnings = new Set(report.pairs.map(({ scheme }) => firstOf(`keepPrivate.${scheme}`)));
  return [...warnings].map((warning) => warning && note("info", warning));
}

export function historyReport(audit: Audit, remarks: Child): Child {
  const { report, advice, names, empty, options, again } = audit;
  const save = () => download("faircheck-results.csv", "text/csv", resultsCsv(report, names));
  const takeBack = button(t("takeWordBack"), again, { id: "unconfirm", class: "quiet" });
  const requests = [missingSeeds(audit), missingLaterHash(audit)];
  // While nothing is wrong, what the player can still add matters more than the verdict so far.
  const asksFirst = report.verdict === "unproven";
  return [
    asksFirst && requests,
    verdictCard(audit),
    advice && adviceNote(advice, options.confirmed && takeBack),
    remarks,
    empty.length > 0 && hint(t("emptyFiles", { names: empty.join(", ") })),
    fileWarnings(audit),
    !asksFirst && requests,
    historyDoubts(audit),
    problemsCard(audit),
    report.unproven.length > 0 && card(t("whyUnproven"), countedList(report.unproven)),
    gapsCard(audit),
    card(t("moneyTitle"), money(report.totals)),
    details(audit),
    additionsCard(again),
    h("div", { class: "row filled actions" }, button(t("downloadCsv"), save, { id: "audit-csv" })),
    hint(t("historyNotKept")),
  ];
}
