// The result card: one bet on one screen, complete enough to be passed on as a screenshot.
import type { DoubtReport, Options, Report } from "faircheck";
import { type Child, h } from "../dom.ts";
import { passes } from "../engine.ts";
import { banner, button, cardHeading, dotted, icon, row, shortHash, TONES, type Tone } from "../parts/index.ts";
import { pictureOf } from "../pictures/index.ts";
import { savedReceipt } from "../storage/shelves.ts";
import { shortAmount, t, when } from "../words/index.ts";
import { adviceNote, doubtsCard } from "./advice.ts";
import { details } from "./details.ts";
import { adviceOn } from "./failure.ts";
import { sharing } from "./share.ts";

interface Extras {
  /** Checks again on the player's word that every value was compared. */
  confirm?: () => void;
  /** Checks again at another nonce. */
  useNonce?: (nonce: string) => void;
  /** The text that was checked, where that says more than the report's record does. */
  input?: string;
  /** Notes that go right under the card. */
  remarks?: Child;
  /** One more button beside Copy report. */
  action?: Child;
  /** What the player may still be able to answer. */
  question?: Child;
}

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
  return cardHeading(operator, " ", h("span", {}, gameName, hasNumber && ` #${number}`));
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
  const saved = options.receipts && savedReceipt(scheme, receipt);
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

function betDoubts({ doubts }: Report, { confirm, useNonce }: Extras) {
  const say = ({ message, nonce }: DoubtReport) => {
    if (nonce === undefined || !useNonce) return message;
    const attributes = { id: `use-nonce-${nonce}`, class: "primary" };
    return [message, row(button(t("useNonce", { nonce }), () => useNonce(String(nonce)), attributes))];
  };
  return doubtsCard(doubts, say, doubts.every((doubt) => doubt.confirmable) ? confirm : undefined);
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
      !isOffChain(report) && pictureOf(report),
      smallPrint(report, options),
      banner(tone, title, h("p", {}, report.headline)),
    ),
    betDoubts(report, extras),
    report.verdict === "failed" && adviceNote(adviceOn(report)),
    extras.remarks,
    sharing(report, extras.input ?? JSON.stringify(report.record), options, extras.action),
    extras.question,
    details(report),
  ];
}
