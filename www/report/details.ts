// What folds beneath the result card: the checks, the bet, the working and the limits.
import type { CheckReport, Message, Report } from "faircheck";
import { type Child, h } from "../dom.ts";
import { gameOf } from "../engine.ts";
import { bullets, dotted, facts, fold, hint, icon, lateFold, mono, note, TONES } from "../parts/index.ts";
import { paged } from "../parts/paging.ts";
import { firstOf, percent, shortAmount, t, timeSpan } from "../words/index.ts";

function checkItem({ id, status, message, expected, recorded }: CheckReport, isFailed: boolean) {
  const compared = status === "fail" && id !== "payout" && expected !== recorded && expected && recorded;
  return h(
    "li",
    { class: "check", "data-check": id, "data-status": status },
    icon(status === "fail" && isFailed ? "bad" : TONES[status]),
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
  const seats = "seats" in record && Array.isArray(record.seats) ? record.seats : [];
  return facts([
    ...settings.map(({ label, value }): [string, Child] => [label, value]),
    ...seats.map(({ seat, name, paid }): [string, Child] => [
      dotted(t("seatNamed", { seat }), name),
      paid !== undefined && `${t("paid")} ${paid}`,
    ]),
    [t("playedAt"), record.playedAt && timeSpan(record.playedAt)],
    [t("staked"), money.staked && shortAmount(money.staked)],
    [t("due"), money.due && shortAmount(money.due)],
    [t("paid"), money.paid && shortAmount(money.paid)],
    [t("difference"), money.difference && shortAmount(money.difference)],
    [t("winChance"), money.winChance !== null && percent(money.winChance)],
    [t("houseEdge"), money.houseEdge !== null && percent(money.houseEdge)],
  ]);
}

function working({ steps, id }: Report) {
  const item = ({ code, message }: Message) => h("li", { class: code === "Rejected" && "rejected" }, message);
  const page = (shown: Message[], first: number) => h("ol", { class: "steps", start: first + 1 }, shown.map(item));
  return paged(`steps-${id}`, steps, 100, page);
}

function limits({ scheme, game, protocol }: Report) {
  const lines = [firstOf(`limits.${scheme}`), firstOf(`limits.of.${protocol}`)].filter(Boolean).join("\n");
  return [bullets(lines), h("h3", {}, t("howKnown")), h("p", { id: "source" }, gameOf(scheme, game)?.source)];
}

export function details(report: Report) {
  const { checks, verdict, headline } = report;
  const notices = report.notices.filter(({ message }) => !headline.includes(message));
  const items = checks.map((check) => checkItem(check, verdict === "failed"));
  const remarks = notices.map((notice) => note("info", notice.message));
  const title = t(notices.length > 0 ? "checksAndNotes" : "checksMade");
  return h(
    "div",
    { class: "card folds" },
    fold("checks", title, h("ul", { class: "list" }, items), remarks),
    // The first date to be written loads the tables of `Intl`, which the verdict should not wait for.
    lateFold("recorded", t("yourBet"), () => betFacts(report)),
    fold("working", t("working"), working(report)),
    fold("limits", t("limitsTitle"), limits(report)),
  );
}
