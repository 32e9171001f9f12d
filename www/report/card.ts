// The result card: one bet on one screen, complete enough to be passed on as a screenshot.
import type { CheckId, Options, Report } from "faircheck";
import { type Child, h } from "../dom.ts";
import { banner, dotted, icon, mark, shortHash, TONES, type Tone } from "../parts.ts";
import { pictureOf } from "../pictures/index.ts";
import { receipts } from "../storage/shelves.ts";
import { shortAmount, t, when } from "../words/index.ts";
import { adviceNote, doubtList, type Settling } from "./advice.ts";
import { details } from "./details.ts";
import { adviceOn } from "./failure.ts";
import { sharing } from "./share.ts";

export interface Extras extends Settling {
  /** The text that was checked, where that says more than the report's record does. */
  input?: string;
  /** Notes that go right under the card. */
  remarks?: Child;
  /** One more button beside Copy report. */
  action?: Child;
  /** What the player may still be able to answer. */
  question?: Child;
}

const passes = ({ checks }: Report, check: CheckId) =>
  checks.some(({ id, status }) => id === check && status === "pass");

/** An unproven bet that matches its seeds must not look like one that was never compared with them. */
function verdictOf(report: Report): [Tone, string] {
  const { verdict } = report;
  if (verdict !== "unproven") return [TONES[verdict], t(`verdict.${verdict}`)];
  return passes(report, "result") ? ["info", t("verdict.matches")] : ["open", t("verdict.notCompared")];
}

/** A hash that has no place on its chain stands for no game: it has no number, and nothing to draw. */
const isOffChain = (report: Report) => report.protocol === "chain" && !passes(report, "commit");

function heading(report: Report) {
  const { operator, gameName, number } = report;
  const hasNumber = !isOffChain(report) || Number(number) > 0;
  const bet = h("span", {}, gameName, hasNumber && ` #${number}`);
  return h(
    "div",
    { class: "heading" },
    h("span", { class: "brand" }, mark(), "Faircheck"),
    h("strong", {}, operator),
    " ",
    bet,
  );
}

function factList({ facts, verdict }: Report) {
  const toneOf = (status: keyof typeof TONES) => (status === "fail" && verdict === "failed" ? "bad" : TONES[status]);
  return h(
    "ul",
    { class: "findings" },
    facts.map(({ id, status, message }) =>
      h("li", { "data-fact": id, "data-status": status }, icon(toneOf(status)), h("span", {}, message)),
    ),
  );
}

/** The card's hash is worked out from the seed, and says so unless the player gave the same one. */
function hashLabel(report: Report) {
  if (report.protocol === "chain") return t("gameHash");
  return t(passes(report, "commit") || passes(report, "statedHash") ? "serverSeedHash" : "hashOfSeed");
}

function smallPrint(report: Report, options: Options) {
  const { serverSeedHash, scheme, receipt, money } = report;
  const saved = options.receipts && receipts.withId(`${scheme}:${receipt}`);
  const amount = (label: string, value: string | null) =>
    value !== null && [label, shortAmount(value), money.currency].filter(Boolean).join("\u00a0");
  return h(
    "div",
    { class: "small-print" },
    h("p", {}, dotted(amount(t("bet"), money.staked), amount(t("payout"), money.paid))),
    h(
      "p",
      {},
      `${hashLabel(report)} `,
      shortHash(serverSeedHash),
      saved && ` · ${t(saved.importedAt ? "savedByFile" : "savedOn", { when: when(saved.savedAt) })}`,
    ),
  );
}

/** `options` are those that gave the report. */
export function resultCard(report: Report, options: Options, extras: Extras = {}): Child {
  const [tone, title] = verdictOf(report);
  return [
    h(
      "section",
      { class: `card result ${report.verdict}`, "data-verdict": report.verdict, "aria-label": title },
      heading(report),
      factList(report),
      !isOffChain(report) && h("div", { class: "stage" }, pictureOf(report)),
      smallPrint(report, options),
      banner(tone, title, h("p", {}, report.headline)),
    ),
    report.doubts.length > 0 && doubtList(report, extras),
    report.verdict === "failed" && adviceNote(adviceOn(report)),
    extras.remarks,
    sharing(report, extras.input ?? JSON.stringify(report.record), options, extras.action),
    extras.question,
    details(report),
  ];
}
