// Audits files in the worker, and audits them again when the player adds what they lack.
import type { HistoryReport, Options } from "faircheck";
import { app, bringIntoView } from "../app.ts";
import { inWorker } from "../background.ts";
import { type Child, h } from "../dom.ts";
import { hint, note } from "../parts/index.ts";
import { act, type Said } from "../parts/said.ts";
import { rememberReveal } from "../storage/reveals.ts";
import { count, lang, t } from "../words/index.ts";
import { Work } from "../work.ts";
import type { Fault, OnProgress } from "../worker.ts";
import type { AuditContext } from "./audit.ts";
import type { Audited } from "./job.ts";
import { addedOptions, additionsCard, forgetAdded, questionCard } from "./lacking.ts";
import { forgetPages } from "./list.ts";
import { historyReport } from "./report.ts";

/** Seeds with no receipt are remembered too, but only so many: a history must not fill the storage. */
const MOST_OTHER_REVEALS = 100;

interface Run {
  files: File[];
  context: AuditContext;
  options: Options;
  /** Whether the player is waiting for the answer, and should be taken to it. */
  isAwaited: boolean;
  unsaved?: Said;
}

let run: Run | undefined;

function caption([done, total, rowsRead]: Parameters<OnProgress> = [0, 0, 0]) {
  if (rowsRead !== undefined) return t("rowsRead", { rows: count(rowsRead) });
  return t("checkedShare", { share: Math.floor((100 * done) / Math.max(total, 1)) });
}

const work = new Work<Audited>("audit", changed, caption);

function rememberReveals({ pairs, openedTables }: HistoryReport, { receipts = [] }: Options): undefined {
  const saved = new Set(receipts.map((receipt) => receipt.commit));
  let room = MOST_OTHER_REVEALS;
  for (const { serverSeedHash, serverSeed } of [...openedTables, ...pairs]) {
    if (serverSeed && (saved.has(serverSeedHash) || room-- > 0)) rememberReveal(serverSeedHash, serverSeed);
  }
}

function changed() {
  const [audited, ended] = [work.value, run];
  if (!ended) return;
  if (audited && ended.context.isMine) ended.unsaved = act(() => rememberReveals(audited.report, ended.options));
  if (!document.getElementById("audit")) return;
  app.redraw();
  if (ended.isAwaited) bringIntoView(document.getElementById("audit"));
  ended.isAwaited &&= !audited;
}

function start(files: File[], context: AuditContext, confirmed: boolean) {
  work.stop();
  forgetPages();
  run = { files, context, options: { ...context.known(), ...addedOptions(), confirmed }, isAwaited: true };
}

export function auditFiles(files: File[], context: AuditContext) {
  if (!isAuditing(files)) forgetAdded();
  start(files, context, false);
}

export const isAuditing = (files: File[]) => files === run?.files;

export function closeAudit() {
  work.stop();
  run = undefined;
}

function restart(confirmed: boolean) {
  if (run) start(run.files, run.context, confirmed);
  changed();
}

const again = () => restart(false);
const confirm = () => restart(true);

/** Where the first row only lacks something, that is a question and not an error. */
function refusal({ message, code, file, cause }: Fault): Child {
  const lacks = cause?.code === "Missing" || cause?.code === "SchemeUnclear" ? cause.field : undefined;
  const cannot = code === "FileUnreadable" ? t("fileUnreadable") : message;
  const problem = note("warn", h("p", {}, file && h("strong", {}, `${file}: `), cannot), hint(t("cannotCheck")));
  return questionCard(again, lacks) ?? [problem, additionsCard(again)];
}

export function historyView(): Child {
  if (!run) return null;
  const { files, context, unsaved } = run;
  const options = { ...run.options, lang };
  work.follow(lang, (onProgress) => inWorker("auditFiles", [files, options], onProgress));
  const report = (audited: Audited) => historyReport({ ...audited, options, context, again, confirm }, unsaved?.());
  const toCorrect = work.fault?.code === "Cancelled" && additionsCard(again);
  return h("div", { id: "audit", class: "live" }, work.view(report, refusal), toCorrect);
}
