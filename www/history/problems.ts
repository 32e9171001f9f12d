// A history's problems, and the screen that shows each in full.
import type { CleanRecord, FieldInfo, OtherBet, Problem, Report } from "faircheck";
import { app, showScreen } from "../app.ts";
import { inWorker } from "../background.ts";
import { type Child, h } from "../dom.ts";
import { gameOf, titleOf } from "../engine.ts";
import type { Fields } from "../forms/common.ts";
import { banner, card, cardHeading, dotted, hint, icon, type Tone } from "../parts/index.ts";
import { adviceNote, doubtsCard } from "../report/advice.ts";
import { resultCard } from "../report/card.ts";
import { count, firstOf, lang, t, timeSpan } from "../words/index.ts";
import { Work } from "../work.ts";
import type { Audit } from "./audit.ts";
import { optionsForRow } from "./failures.ts";
import { listed, opener } from "./list.ts";

const TONE: Record<Problem["kind"], Tone> = { failed: "bad", reused: "bad", mismatch: "warn", unreadable: "open" };
const GRAVITY: Tone[] = ["bad", "warn", "open"];

const placeOf = ({ file, line }: Problem | OtherBet, { names }: Audit) =>
  names.length > 1 ? t("lineOfFile", { file: names[file], line }) : t("line", { line });

const fieldsOf = (record: CleanRecord): Fields => ({ ...record });

const gameIn = (record: CleanRecord) => fieldsOf(record).game as string | undefined;

/** The row is checked in the worker, which has already walked its hash chain. */
function oneBet(problem: Problem, record: CleanRecord, audit: Audit): () => Child {
  const { doubts } = problem;
  const work = new Work<Report>("problem", () => document.getElementById("problem-place") && app.redraw());
  return () => {
    const options = { ...optionsForRow(problem, audit.options), lang };
    work.follow(lang, (tell) => inWorker("verifyGame", [record, options], tell));
    // Alone, a row has no witnesses to lack, so the history's doubts are the true ones.
    const full = (report: Report) => resultCard(doubts.length > 0 ? { ...report, doubts } : report, options);
    return [h("p", { id: "problem-place", class: "hint" }, placeOf(problem, audit)), work.view(full)];
  };
}

/** A setting in the words of its choices. Its parts may be lists, ranges or wagers. */
function settingText(value: unknown, field?: FieldInfo): string {
  const text = (part: unknown) => settingText(part, field);
  if (!Array.isArray(value)) {
    if (typeof value === "object" && value) return Object.values(value).map(text).join(": ");
    return field?.choices.find(({ id }) => id === value)?.label ?? String(value);
  }
  if (typeof value[0] === "object") return value.map(text).join("; ");
  return value.map(text).join(field?.kind === "zones" ? "–" : ", ");
}

function valueText(record: CleanRecord, key: string): string {
  const [value, game] = [fieldsOf(record)[key], gameOf(record.scheme, gameIn(record))];
  if (value === undefined) return "—";
  if (key === "game") return game?.name ?? "";
  // One amount may be written to different places.
  if (key === "stake" || key === "payout") return String(value).replace(/\.0*$|(\.\d*?[1-9])0+$/, "$1");
  if (key === "playedAt") return timeSpan(String(value));
  return settingText(value, game && [game.result, ...game.settings].find((field) => field.key === key));
}

/** Each bet may be sound on its own, so the two are shown side by side and neither gets a verdict. */
function bothBets(problem: Problem, record: CleanRecord, other: OtherBet, audit: Audit): Child {
  const records = [other.record, record];
  const fields = records.flatMap((record) => gameOf(record.scheme, gameIn(record))?.settings ?? []);
  const keys = new Set(["game", ...fields.map(({ key }) => key), "result", "stake", "payout", "currency", "playedAt"]);
  const line = (key: string) => {
    const [first, second] = records.map((record) => valueText(record, key));
    const label = fields.find((field) => field.key === key)?.label ?? firstOf(key) ?? t("resultShown");
    const cells = [h("th", { scope: "row" }, label), h("td", {}, first), h("td", {}, second)];
    return (first !== "—" || second !== "—") && h("tr", { class: first !== second && "unlike" }, cells);
  };
  const heads = [other, problem].map((bet) => h("th", { scope: "col" }, placeOf(bet, audit)));
  const verdict = problem.kind === "reused" ? "failed" : "mismatch";
  return [
    h(
      "section",
      { class: `card result ${verdict}`, "data-verdict": verdict },
      cardHeading(dotted(titleOf(record.scheme, gameIn(record)), `#${problem.nonce}`)),
      h("table", { class: "compared" }, h("tr", {}, h("td"), heads), [...keys].map(line)),
      banner(TONE[problem.kind], t(`verdict.${verdict}`), h("p", {}, t("twoBets"))),
    ),
    doubtsCard(problem.doubts, ({ message }) => message),
    verdict === "failed" && adviceNote("complain"),
  ];
}

function problemRow(problem: Problem, id: string, audit: Audit) {
  const { kind, file, line, nonce, message, record, other } = problem;
  const [mark, title] = [icon(TONE[kind]), dotted(t("line", { line }), nonce !== null && `#${nonce}`)];
  const name = audit.names.length > 1 && audit.names[file];
  if (!record) return h("div", { class: "check" }, mark, h("strong", {}, title), name && hint(name), hint(message));
  const open = () => showScreen(other ? () => bothBets(problem, record, other, audit) : oneBet(problem, record, audit));
  return opener(id, open, mark, title, name, message);
}

export function problemsCard(audit: Audit) {
  const { counts, problems } = audit.report;
  const all = counts.failed + counts.mismatch + counts.unreadable;
  const gravity = ({ kind }: Problem) => GRAVITY.indexOf(TONE[kind]);
  const gravestFirst = [...problems].sort((a, b) => gravity(a) - gravity(b));
  const list = listed(
    "problems",
    gravestFirst,
    (problem, place) => problemRow(problem, `problem-${place}`, audit),
    all,
  );
  return all > 0 && card(t("problemsTitle", { count: count(all) }), list);
}
