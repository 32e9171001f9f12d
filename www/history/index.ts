// Audits a file in a worker, with progress and cancel.
import type { HistoryReport, Options } from "faircheck";
import { app } from "../app.ts";
import { type Child, h } from "../dom.ts";
import { engineBytes } from "../engine.ts";
import { attempt, bringIntoView, button, hint, note, row } from "../parts.ts";
import type { RoundsContext } from "../rounds/index.ts";
import { rememberReveal } from "../storage/reveals.ts";
import { figure, t } from "../words/index.ts";
import type { Job, News } from "../worker.ts";
import { historyReport } from "./report.ts";

declare const WORKER_SOURCE: string;

export interface AuditContext extends RoundsContext {
  /** False for someone else's bets, of which nothing is stored. */
  isMine: boolean;
}

/** Seeds with no receipt are remembered too, but only so many: a history must not fill the storage. */
const MOST_OTHER_REVEALS = 100;

let worker: Worker | undefined;
let result: { draw: () => Child; lang?: string } | undefined;

function rememberReveals({ pairs, openedTables }: HistoryReport, { receipts = [] }: Options) {
  const saved = new Set(receipts.map((receipt) => receipt.commit));
  let room = MOST_OTHER_REVEALS;
  for (const { serverSeedHash, serverSeed } of [...openedTables, ...pairs]) {
    if (serverSeed && (saved.has(serverSeedHash) || room-- > 0)) rememberReveal(serverSeedHash, serverSeed);
  }
}

function stop(draw?: () => Child) {
  worker?.terminate();
  [worker, result] = [undefined, draw && { draw }];
}

function finish(draw: () => Child, inLang?: string) {
  stop();
  result = { draw, lang: inLang };
  app.redraw();
  bringIntoView(document.getElementById("audit"));
}

export function auditFiles([chosen]: File[], context: AuditContext) {
  stop();
  const options = context.known();
  const source = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  worker = new Worker(source);
  URL.revokeObjectURL(source);
  worker.onerror = () => finish(() => note("warn", t("workerFailed")));
  worker.onmessage = ({ data: news }: MessageEvent<News>) => {
    if ("error" in news)
      return finish(() => note("warn", h("p", {}, news.error), hint(t("cannotCheck"))), options.lang);
    if ("report" in news) {
      const unsaved = context.isMine && attempt(() => void rememberReveals(news.report, options));
      return finish(() => [historyReport(news.report, options), unsaved], options.lang);
    }
    document.getElementById("audit-progress")?.setAttribute("value", String(news.bytes / chosen.size));
    document.getElementById("audit-rows")?.replaceChildren(t("reading", { rows: figure(news.rows) }));
  };
  worker.postMessage({ engine: engineBytes, file: chosen, options } satisfies Job);
}

export const closeAudit = () => stop();

function running() {
  const bar = h("progress", { id: "audit-progress", value: 0, "aria-label": t("progress") });
  const cancel = button(t("cancel"), () => finish(() => note("info", t("cancelled"))));
  return h("div", { class: "card" }, bar, h("p", { id: "audit-rows" }, t("reading", { rows: 0 })), row(cancel));
}

export const historyView = (): Child => h("div", { id: "audit", class: "live" }, worker ? running() : result?.draw());
