// After the game: a paste box or a form, and the verdict under it.
import { readPaste, type Scheme, verifyGame } from "faircheck";
import { app, showTab } from "../app.ts";
import { type Child, h, live } from "../dom.ts";
import { gameInfo } from "../engine.ts";
import { gameSelect } from "../forms/common.ts";
import { chips, labelled, sourceOf, typed, VERBATIM } from "../forms/inputs.ts";
import { PAIR_FORM, pairForm, pairRecord } from "../forms/pair.ts";
import { TABLE_FORM, tableForm, tableRecord } from "../forms/table.ts";
import { recordInLink } from "../link.ts";
import { bringIntoView, button, card, confirmed, fold, form, hint, row, submit } from "../parts.ts";
import { SAMPLES } from "../samples.ts";
import { clearDrafts, draft, setDraft } from "../storage/drafts.ts";
import { knowledge, unopenedReceipts } from "../storage/receipts.ts";
import { t } from "../words/index.ts";
import { SCHEMES } from "./before.ts";
import { outcomeOf } from "./checking.ts";
import { auditFile } from "./history.ts";
import { receiptList } from "./receipt.ts";
import type { Request } from "./request.ts";

let mode = draft("mode", "paste");
let pasted: Request = { text: "", source: "own" };
/** The request whose outcome is showing, and whether that has yet to be stored. */
let showing: Request | undefined;
let fresh = false;

function show(request: Request) {
  [showing, fresh] = [request, true];
  app.redraw();
  bringIntoView(document.getElementById("outcome") ?? document.body);
}

/** Shows a record in the paste box, with its verdict. */
export function openRecord(text: string, how: Omit<Request, "text">) {
  [app.tab, mode, pasted] = ["after", "paste", { text, ...how }];
  show(pasted);
}

/** Opens the form on a new bet, with these drafts filled in. */
export function openForm(drafts: Record<string, unknown>) {
  clearDrafts(`${PAIR_FORM}.`);
  [mode, showing] = ["form", undefined];
  for (const [id, value] of Object.entries({ ...drafts, mode })) setDraft(id, value);
  showTab("after");
}

function isHistory(text: string) {
  try {
    return readPaste(text).kind === "history";
  } catch {
    return false;
  }
}

function checkPasted() {
  const linked = recordInLink(pasted.text);
  if (linked !== undefined) openRecord(linked, { source: "link" });
  else if (isHistory(pasted.text)) auditFile(new File([pasted.text], t("pastedHistory")));
  else show(pasted);
}

/** A result tapped in part or out of order would fail an honest game, so the player mends it or goes without it. */
function misentered(record: object) {
  try {
    return verifyGame(JSON.stringify(record), knowledge()).notices.find(
      ({ code }) => code === "PartOfResult" || code === "OtherOrder",
    );
  } catch {
    return undefined;
  }
}

function gameForm(): Child {
  const id = typed(`${PAIR_FORM}.game`);
  const game = gameInfo(id);
  const check = async () => {
    const record = game ? pairRecord(game) : tableRecord();
    const slip = misentered(record);
    if (slip && !(await confirmed(`${slip.message} ${t("confirmWithoutResult")}`, t("checkWithout")))) return;
    show({ text: JSON.stringify(slip ? { ...record, result: undefined } : record), source: "own" });
  };
  const clear = () => {
    clearDrafts(`${game ? PAIR_FORM : TABLE_FORM}.`);
    setDraft(`${PAIR_FORM}.game`, id);
    showing = undefined;
    app.redraw();
  };
  const inputs = id && [
    game ? pairForm(game) : tableForm(),
    submit(t("check")),
    row(button(t("clearForm"), clear, { id: "clear", class: "quiet" })),
  ];
  return form(check, gameSelect(PAIR_FORM, true), inputs);
}

function pasteBox(): Child {
  // A sample stays a sample while it is tinkered with. Anything else that is edited becomes the player's own.
  const oninput = () => {
    const stillSample =
      pasted.source === "sample" &&
      Math.abs(box.value.length - pasted.text.length) < 32 &&
      box.value.slice(0, 90) === pasted.text.slice(0, 90);
    pasted = { text: box.value, source: stillSample ? "sample" : "own" };
    samples.update();
  };
  const box = h("textarea", { id: "record", rows: 6, class: "mono", ...VERBATIM, oninput }, pasted.text);
  const sample = (scheme: Scheme) =>
    button(t(`scheme.${scheme}`), () => openRecord(SAMPLES[scheme].text, { source: "sample" }), {
      id: `sample-${scheme}`,
      class: "quiet",
    });
  // They would overwrite what the player pasted.
  const samples = live(
    () =>
      (pasted.source === "sample" || !pasted.text) &&
      h("div", { class: "samples" }, hint(t("trySample")), row(SCHEMES.map(sample))),
  );
  return [
    form(checkPasted, labelled(box, { label: t("pasteBox"), help: t("pasteHint") }), submit(t("check"))),
    samples,
  ];
}

export function afterView(): Child {
  const retry = (changes: Partial<Request>) =>
    showing && show({ ...showing, ...changes, source: showing.source === "saved" ? "own" : showing.source });
  const outcome = live(() => showing && outcomeOf(showing, fresh, retry), { id: "outcome" });
  fresh = false;
  const oninput = (event: Event) => {
    showing = undefined;
    outcome.update();
    if (sourceOf(event) === `${PAIR_FORM}.game`) inputs.update();
  };
  const inputs = live(() => (mode === "form" ? gameForm() : pasteBox()), { oninput });
  const switchTo = (next: string) => {
    [mode, showing] = [next, undefined];
    setDraft("mode", next);
    app.redraw();
  };
  const modes = chips(
    "mode",
    [
      { id: "paste", label: t("modePaste") },
      { id: "form", label: t("modeForm") },
    ],
    mode,
    switchTo,
  );
  const unopened = unopenedReceipts();
  const waiting = fold(
    "waiting",
    t("waiting", { count: unopened.length }),
    hint(t("waitingWhy")),
    receiptList(unopened),
  );
  return [
    unopened.length > 0 && h("div", { class: "card slim" }, waiting),
    card(t("afterTitle"), h("div", { role: "group", "aria-label": t("howToEnter") }, modes), inputs),
    outcome,
  ];
}
