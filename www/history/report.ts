// The report on a history: its verdict, what the player can still answer, and then the detail.
import type { Counted, Counts } from "faircheck";
import { type Child, download, h } from "../dom.ts";
import { banner, button, card, fold, hint, icon, mark, note, TONES, type Tone } from "../parts.ts";
import { count, firstOf, t } from "../words/index.ts";
import type { Audit } from "./audit.ts";
import { lackingCard, missingLaterHash, missingSeeds } from "./lacking.ts";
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

const countedList = (items: Counted[]) =>
  h(
    "ul",
    { class: "bullets" },
    items.map(({ message, rows }) =>
      h("li", {}, message, " ", h("span", { class: "hint whole" }, t("rowCount", { count: count(rows) }))),
    ),
  );

function verdictCard({ report: { verdict, headline, counts }, names, options }: Audit) {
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
    { class: `card result ${verdict}`, "data-verdict": verdict, "aria-label": t(`verdict.${verdict}`) },
    h("div", { class: "heading" }, h("strong", {}, title), h("span", { class: "brand" }, mark(), "Faircheck")),
    h("ul", { class: "counts" }, COUNTS.map(line)),
    banner(TONES[verdict], t(`verdict.${verdict}`), h("p", {}, headline), options.commit && t("historyOnYourWord")),
  );
}

/** The player's word is asked for only where it would settle some row. */
function doubtsCard({ report: { doubts, problems }, again }: Audit) {
  const canConfirm = problems.some(({ doubts }) => doubts.length > 0 && doubts.every((doubt) => doubt.confirmable));
  const confirm = button(t("confirmValues"), () => again(true), { id: "confirm-values" });
  return doubts.length > 0 && card(t("doubtsTitle"), countedList(doubts), canConfirm && confirm);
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
  const { report, names, empty, options, again } = audit;
  const save = () => download("faircheck-results.csv", "text/csv", resultsCsv(report, names));
  const takeBack = button(t("takeWordBack"), () => again(), { id: "unconfirm", class: "quiet" });
  return [
    verdictCard(audit),
    report.verdict === "failed" && note("info", h("p", {}, t("historyAdvice")), options.confirmed && takeBack),
    remarks,
    empty.length > 0 && hint(t("emptyFiles", { names: empty.join(", ") })),
    fileWarnings(audit),
    missingSeeds(audit),
    missingLaterHash(audit),
    doubtsCard(audit),
    problemsCard(audit),
    report.unproven.length > 0 && card(t("whyUnproven"), countedList(report.unproven)),
    gapsCard(audit),
    card(t("moneyTitle"), money(report.totals)),
    details(audit),
    lackingCard(() => again()).card,
    h("div", { class: "row filled actions" }, button(t("downloadCsv"), save, { id: "audit-csv" })),
  ];
}
