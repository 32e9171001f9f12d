// The result card: one bet on one screen, complete enough to be passed on as a screenshot.
import type { Options, Report } from "faircheck";
import { type Child, h } from "../dom.ts";
import { banner, button, dotted, icon, mark, note, shortHash, TONES, type Tone } from "../parts.ts";
import { pictureOf } from "../pictures/index.ts";
import { receipts } from "../storage/shelves.ts";
import { t, when } from "../words/index.ts";
import { details } from "./details.ts";
import { sharing } from "./share.ts";

export interface Extras {
  /** The text that was checked, where that says more than the report's record does. */
  input?: string;
  /** Checks again on the player's word that every value was compared. Without it, that is not offered. */
  confirm?: () => void;
  /** Notes that go right under the card. */
  remarks?: Child;
  /** One more button beside Copy report. */
  action?: Child;
  /** What the player may still be able to answer. */
  question?: Child;
}

/** An unproven bet that matches its seeds must not look like one that was never compared with them. */
function verdictOf({ verdict, checks }: Report): [Tone, string] {
  if (verdict !== "unproven") return [TONES[verdict], t(`verdict.${verdict}`)];
  const matches = checks.some(({ id, status }) => id === "result" && status === "pass");
  return matches ? ["info", t("verdict.matches")] : ["open", t("verdict.notCompared")];
}

function heading({ operator, gameName, number }: Report) {
  const bet = h("span", {}, gameName, number !== null && ` #${number}`);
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

function smallPrint({ serverSeedHash, scheme, receipt, money }: Report, options: Options) {
  const saved = options.receipts && receipts.withId(`${scheme}:${receipt}`);
  const amount = (label: string, value: string | null) =>
    value !== null && [label, value, money.currency].filter(Boolean).join("\u00a0");
  return h(
    "div",
    { class: "small-print" },
    h("p", {}, dotted(amount(t("bet"), money.staked), amount(t("payout"), money.paid))),
    h(
      "p",
      {},
      `${t("serverSeedHash")} `,
      shortHash(serverSeedHash),
      saved && ` · ${t(saved.importedAt ? "savedByFile" : "savedOn", { when: when(saved.savedAt) })}`,
    ),
  );
}

function doubtList({ doubts }: Report, confirm?: () => void) {
  const canConfirm = confirm && doubts.every((doubt) => doubt.confirmable);
  return h(
    "section",
    { class: "card" },
    h("h3", {}, t("doubtsTitle")),
    h(
      "ul",
      { class: "bullets" },
      doubts.map(({ message }) => h("li", {}, message)),
    ),
    canConfirm && button(t("confirmValues"), confirm, { id: "confirm-values" }),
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
      h("div", { class: "stage" }, pictureOf(report)),
      smallPrint(report, options),
      banner(tone, title, h("p", {}, report.headline)),
    ),
    report.doubts.length > 0 && doubtList(report, extras.confirm),
    report.verdict === "failed" && note("info", t("failedAdvice")),
    extras.remarks,
    sharing(report, extras.input ?? JSON.stringify(report.record), options, extras.action),
    extras.question,
    details(report),
  ];
}
