// Audits a file in a worker, with progress and cancel.
import type { HistoryReport, Options } from "faircheck";
import { app, showTab } from "../app.ts";
import { type Child, h, live } from "../dom.ts";
import { engineBytes } from "../engine.ts";
import { foldOfInputs, gameSelect, named } from "../forms/common.ts";
import { textInput, typed } from "../forms/inputs.ts";
import { attempt, bringIntoView, button, card, hint, note, row } from "../parts.ts";
import { clearDrafts } from "../storage/drafts.ts";
import { knowledge, rememberReveal } from "../storage/receipts.ts";
import { figure, lang, t } from "../words/index.ts";
import type { Job, News } from "../worker.ts";
import { historyReport } from "./history-report.ts";
import { roundsView } from "./rounds.ts";

declare const WORKER_SOURCE: string;

/** Seeds with no receipt are remembered too, but only so many: a history must not fill the storage. */
const MOST_OTHER_REVEALS = 100;

let file: File | undefined;
let usedCommit: string | undefined;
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
  if (app.tab !== "history") return;
  app.redraw();
  bringIntoView(document.getElementById("audit") ?? document.body);
}

function start(chosen: File) {
  stop();
  const known = knowledge();
  const serverSeeds = [...(known.serverSeeds ?? []), ...(typed("history.seeds")?.split(/\s+/) ?? [])];
  const options = { ...known, ...named(typed("history.game")), serverSeeds, commit: typed("history.commit") };
  const source = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  [file, usedCommit, worker] = [chosen, options.commit, new Worker(source)];
  URL.revokeObjectURL(source);
  worker.onerror = () => finish(() => note("bad", t("workerFailed")));
  worker.onmessage = ({ data: news }: MessageEvent<News>) => {
    if ("error" in news) return finish(() => note("bad", h("p", {}, news.error), hint(t("cannotCheck"))), options.lang);
    if ("report" in news) {
      const unsaved = attempt(() => void rememberReveals(news.report, options));
      return finish(() => [historyReport(news.report, options), unsaved], options.lang);
    }
    document.getElementById("audit-progress")?.setAttribute("value", String(news.bytes / chosen.size));
    document.getElementById("audit-rows")?.replaceChildren(t("reading", { rows: figure(news.rows) }));
  };
  worker.postMessage({ engine: engineBytes, file: chosen, options } satisfies Job);
}

export function auditFile(chosen: File) {
  // A commit typed for the last file would fail this one.
  if (typed("history.commit") === usedCommit) clearDrafts("history.commit");
  start(chosen);
  showTab("history");
}

function dropZone() {
  const take = (files?: FileList | null) => files?.[0] && auditFile(files[0]);
  const picker: HTMLInputElement = h("input", {
    type: "file",
    id: "history-file",
    class: "unseen",
    onchange: () => take(picker.files),
  });
  const ondrop = (event: DragEvent) => {
    event.preventDefault();
    take(event.dataTransfer?.files);
  };
  return h(
    "label",
    { class: "drop", ondragover: (event: Event) => event.preventDefault(), ondrop },
    picker,
    t("dropFile"),
  );
}

function running() {
  const bar = h("progress", { id: "audit-progress", value: 0, "aria-label": t("progress") });
  const cancel = button(t("cancel"), () => finish(() => note("info", t("cancelled"))));
  return h("div", { class: "card" }, bar, h("p", { id: "audit-rows" }, t("reading", { rows: 0 })), row(cancel));
}

export function historyView(): Child {
  // The engine's sentences are in the report, so a new language means a new run.
  if (file && result?.lang && result.lang !== lang) start(file);
  const audit = live(() => (worker ? running() : result?.draw()), { id: "audit" });
  const oninput = () => {
    stop();
    audit.update();
  };
  const again = () => {
    if (file) start(file);
    audit.update();
  };
  const extras = [
    gameSelect("history", true, t("asRecorded")),
    textInput("history.seeds", { label: t("extraSeeds") }, "lines"),
    textInput("history.commit", { label: t("keptElsewhere"), help: t("hint.historyCommit") }),
  ];
  const options = foldOfInputs(
    "history-options",
    t("historyOptions"),
    ["history.game", "history.seeds", "history.commit"],
    h("div", { class: "stack", oninput }, extras),
  );
  return [
    card(
      t("historyTitle"),
      hint(t("historyIntro")),
      dropZone(),
      options,
      file && row(button(t("checkAgain", { name: file.name }), again, { id: "audit-again" })),
    ),
    audit,
    roundsView(),
  ];
}
