// The report on one game: the verdict first, then everything behind it.
import type { CheckReport, Message, Report } from "faircheck";
import { type Child, h, live } from "../dom.ts";
import { linkTo } from "../link.ts";
import {
  banner,
  bullets,
  button,
  card,
  confirmed,
  copyable,
  facts,
  fold,
  hint,
  icon,
  mono,
  note,
  paged,
  row,
  TONES,
} from "../parts.ts";
import { pictureOf } from "../pictures/index.ts";
import { receipts } from "../storage/shelves.ts";
import { percent, t, when } from "../words/index.ts";

/** Notices that name a likely slip. They stand beside a failure, so that they are read before anyone is accused. */
const SLIPS = [
  "OtherNonce",
  "OtherScheme",
  "TrimmedClientSeed",
  "LowerCase",
  "CountedFromOne",
  "PartOfResult",
  "OtherOrder",
  "ProfitAsPayout",
  "CoarserCurrency",
];
const isSlip = (notice: Message) => SLIPS.includes(notice.code);

function verdict({ verdict, headline, scheme, receipt, record, checks, notices, money }: Report, caveat?: Child) {
  const saved = receipts.at(`${receipts.prefix}${scheme}:${receipt}`);
  const undated = verdict === "verified" && !record.playedAt && saved?.lastNonce === undefined;
  const source = saved && [
    t("receiptUsed", { when: when(saved.savedAt) }),
    undated && t("receiptUndated"),
    saved.importedAt && t("receiptImported"),
  ];
  const unchecked =
    verdict === "verified" &&
    money.paid !== null &&
    checks.find(({ id, status }) => id === "payout" && status === "skipped");
  return banner(
    TONES[verdict],
    t(`verdict.${verdict}`),
    h("p", {}, headline),
    caveat,
    unchecked && note("open", unchecked.message),
    notices.filter(isSlip).map((notice) => note("info", notice.message)),
    source && hint(source.filter(Boolean).join(" ")),
    verdict === "failed" && hint(t("failedAdvice")),
  );
}

function checkItem({ id, status, message, expected, recorded }: CheckReport) {
  const compared = status === "fail" && id !== "payout" && expected !== recorded && expected && recorded;
  return h(
    "li",
    { class: "check", "data-check": id, "data-status": status },
    icon(TONES[status]),
    h("p", {}, h("strong", {}, t(`check.${id}`)), ` — ${t(`status.${status}`)}`),
    hint(message),
    compared &&
      facts([
        [t("expected"), mono(expected)],
        [t("recorded"), mono(recorded)],
      ]),
  );
}

function betFacts({ settings, money, record }: Report) {
  const seats = record.scheme === "rhr" ? record.seats : [];
  return facts([
    ...settings.map(({ label, value }): [string, Child] => [label, value]),
    ...seats.map(({ seat, name, paid }): [string, Child] => [
      [t("seatNamed", { seat }), name].filter(Boolean).join(" · "),
      paid !== undefined && `${t("paid")} ${paid}`,
    ]),
    [t("playedAt"), record.playedAt && when(record.playedAt)],
    [t("staked"), money.staked],
    [t("due"), money.due],
    [t("paid"), money.paid],
    [t("difference"), money.difference],
    [t("winChance"), money.winChance !== null && percent(money.winChance)],
    [t("houseEdge"), money.houseEdge !== null && percent(money.houseEdge)],
  ]);
}

function sharing({ record }: Report) {
  let link = "";
  const make = async () => {
    if (record.scheme === "rhr" && !(await confirmed(t("confirmShareRhr"), t("makeLink")))) return;
    link = linkTo(record);
    box.update();
    box.querySelector("button")?.focus();
  };
  const made = () => [
    copyable(t("link"), link),
    hint(t("linkHolds"), !link.startsWith("http") && ` ${t("linkFromFile")}`),
  ];
  const box = live(() => (link ? made() : row(button(t("share"), make))));
  return box;
}

/** `caveat` goes inside the verdict, and `followUp` right under it: whatever the player should answer first. */
export function reportView(report: Report, followUp?: Child, caveat?: Child): Child {
  const limits =
    report.scheme === "dice512" ? `${t("limits.dice512")}\n${t("limits.house")}` : t(`limits.${report.scheme}`);
  const steps = paged("steps", report.steps, 100, (page, first) =>
    h(
      "ol",
      { class: "steps", start: first + 1 },
      page.map((step) => h("li", { class: step.code === "Rejected" ? "rejected" : "" }, step.message)),
    ),
  );
  return [
    verdict(report, caveat),
    followUp,
    card(
      t("checksMade"),
      h("ul", { class: "list" }, report.checks.map(checkItem)),
      report.notices.filter((notice) => !isSlip(notice)).map((notice) => note("info", notice.message)),
    ),
    pictureOf(report),
    card(t("yourBet"), betFacts(report)),
    card(t("limitsTitle"), bullets(limits)),
    h("div", { class: "card" }, fold("", t("working"), steps), sharing(report)),
  ];
}
