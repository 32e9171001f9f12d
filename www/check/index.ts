// The Check tab: one box, a short form under it, and the answer beside or below them.
import { app } from "../app.ts";
import { type Child, h, live } from "../dom.ts";
import { BET, betInputs, chosenCasino, chosenGame } from "../forms/bet.ts";
import { casinoChooser, gameChooser } from "../forms/casino.ts";
import { filePicker, isPaste, pasteBox, sourceOf, typed } from "../forms/inputs.ts";
import { historyView } from "../history/index.ts";
import { button, form, hint, note, submit } from "../parts/index.ts";
import { t } from "../words/index.ts";
import * as actions from "./actions.ts";
import { type Answer, answer } from "./answer.ts";
import { desk } from "./desk.ts";
import { noteAnswer } from "./keeping.ts";
import { outcomeView } from "./outcome.ts";

function prompt(found: Answer): Child {
  if (desk.unreadable) return desk.unreadable();
  return found.kind === "needs" && note("info", t(`needs.${found.what}`));
}

function strangersSwitch() {
  const onchange = () => actions.setStrangers(box.checked);
  const oninput = (event: Event) => event.stopPropagation();
  const attributes = { id: "strangers", type: "checkbox", role: "switch", checked: desk.isStrangers };
  const box: HTMLInputElement = h("input", { ...attributes, onchange, oninput });
  return h("label", { class: "option" }, box, h("span", {}, t("strangers"), hint(t("strangersHint"))));
}

function markFault(fields: HTMLElement, found: Answer) {
  const field = desk.asked && found.kind === "error" ? found.error.field : undefined;
  for (const input of fields.querySelectorAll("input")) {
    if (field && input.id.endsWith(`.${field}`)) input.setAttribute("aria-invalid", "true");
    else input.removeAttribute("aria-invalid");
  }
}

const betForm = () =>
  !desk.files && [
    casinoChooser("casino", chosenCasino()?.id, actions.chooseCasino),
    gameChooser("game", chosenCasino(), chosenGame()?.id, actions.chooseGame),
    betInputs(),
  ];

export function checkView(): Child {
  let found = answer();
  noteAnswer(found);
  const prompted = live(() => prompt(found), { id: "prompt" });
  const outcome = live(() => (desk.files ? historyView() : outcomeView(found)), { id: "outcome" });
  const switched = live(strangersSwitch);
  const refresh = () => {
    found = answer();
    noteAnswer(found);
    for (const part of [prompted, outcome, switched]) part.update();
    markFault(fields, found);
  };
  const oninput = (event: InputEvent) => {
    const id = sourceOf(event);
    actions.formChanged(id);
    refresh();
    if (id === `${BET}.serverSeed` && isPaste(event)) actions.seedPasted(typed(id) ?? "");
  };
  const fields = live(betForm, { oninput });
  markFault(fields, found);
  const box = pasteBox(
    "box",
    { label: t("box"), empty: t("boxEmpty"), help: t("whereSeeds") },
    desk.text,
    (text, pasted) => {
      actions.textChanged(text, pasted);
      if (pasted) return;
      fields.update();
      refresh();
    },
  );
  const tools = h(
    "div",
    { class: "row joined tools" },
    filePicker("files", t("chooseFiles"), actions.takeFiles, { multiple: true, look: "quiet" }),
    button(t("clear"), actions.clear, { id: "clear", class: "quiet" }),
  );
  const inputs = form(actions.check, box, tools, prompted, fields, submit(t("check")), switched);
  return [
    h("div", { class: "lead" }, h("h2", {}, t("checkTitle")), hint(t("checkLead"))),
    h("div", { class: "split" }, h("div", { class: "card" }, inputs), outcome),
  ];
}

/** Files may be dropped, and Ctrl+Enter pressed, anywhere on the tab. */
export function listenOnCheck() {
  const isShowing = () => app.step.tab === "check" && !app.step.screen && !document.querySelector("dialog");
  const takes = (event: DragEvent) => isShowing() && event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => takes(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!takes(event)) return;
    event.preventDefault();
    actions.takeFiles([...(event.dataTransfer?.files ?? [])]);
  });
  addEventListener("keydown", (event) => {
    if (!isShowing() || event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    actions.check();
  });
}
