// When a seed opens no saved hash: asks which hash, if any, was kept for this bet.
import { app } from "../app.ts";
import { type Child, h } from "../dom.ts";
import { titleOf } from "../engine.ts";
import { BET, chosenCasino, chosenGame } from "../forms/bet.ts";
import { textInput, typed } from "../forms/inputs.ts";
import { confirmed } from "../parts/dialog.ts";
import { button, fold, form, hint, note, openFold, row, shortHash } from "../parts/index.ts";
import { failure } from "../parts/said.ts";
import { receiptTitle } from "../seeds/details.ts";
import { draft, setDraft } from "../storage/drafts.ts";
import { isUnsettled, newestReceipts, unopenedReceipts } from "../storage/receipts.ts";
import { t, when } from "../words/index.ts";
import { stateHash } from "./actions.ts";
import { answer } from "./answer.ts";
import { desk, isMine } from "./desk.ts";

const [PICKED, ELSEWHERE] = [`${BET}.pickedHash`, `${BET}.keptHash`];

/** The saved hashes that this bet might have been played on. */
export function waitingHashes() {
  const [casino, game] = [chosenCasino()?.id, chosenGame()?.id];
  const fits = ({ scheme, game: saved }: { scheme: string; game?: string }) =>
    (casino ?? scheme) === scheme && (!game || (saved ?? game) === game);
  return isMine() ? unopenedReceipts().filter((receipt) => fits(receipt) && !isUnsettled(receipt)) : [];
}

/** A hash that the seed does not open says that the seed was swapped, so the player must be sure of it. */
async function use(commit?: string) {
  if (!commit) return;
  const trial = answer({ commit });
  if (trial.kind === "error") {
    desk.said = () => failure(trial.error);
    return app.redraw();
  }
  const checks = trial.kind === "bet" ? trial.report.checks.filter(({ id }) => id === "commit") : [];
  const fails = trial.kind === "seed" ? trial.reveal.status === "fail" : checks[0]?.status === "fail";
  if (!fails || (await confirmed(t("confirmHash"), t("yesSure")))) stateHash({ commit });
}

function savedChoices() {
  const option = (label: Child, commit = "") => {
    const onchange = () => setDraft(PICKED, commit);
    const radio = h("input", { type: "radio", name: "kept", checked: draft(PICKED, "") === commit, onchange });
    return h("label", { class: "option" }, radio, h("span", {}, label));
  };
  const options = waitingHashes().map((receipt) =>
    option([receiptTitle(receipt), hint(shortHash(receipt.commit), ` · ${when(receipt.savedAt)}`)], receipt.commit),
  );
  const choices = h(
    "div",
    { role: "radiogroup", "aria-label": t("whichHash") },
    hint(t("whichHashWhy")),
    option(t("notSure")),
    options,
  );
  return options.length > 0 && form(() => use(typed(PICKED)), choices, row(h("button", {}, t("useChosen"))));
}

/** The very hash is saved, but could not be used. */
function unused(hash: string) {
  const receipt = newestReceipts().find(({ commit }) => commit === hash);
  if (!receipt) return null;
  if (isUnsettled(receipt)) return note("warn", t("hashUnsettled"));
  const useIt = button(t("useItAnyway"), () => use(hash), { id: "use-misfiled" });
  return note(
    "info",
    t("savedElsewhere", { casino: titleOf(receipt.scheme), when: when(receipt.savedAt) }),
    row(useIt),
  );
}

/** `hash` is the one that the seed does open. */
export function whichHash(hash: string, isLacking: boolean): Child {
  if (!isMine()) return null;
  if (desk.stated) return row(button(t("takeBack"), () => stateHash(), { id: "take-back", class: "quiet" }));
  if (!isLacking) return null;
  const box = textInput(ELSEWHERE, { label: t("keptElsewhere"), help: t("keptElsewhereHint") });
  const elsewhere = form(() => use(typed(ELSEWHERE)), box, row(h("button", {}, t("useTyped"))));
  const choices = savedChoices();
  const question = choices
    ? openFold("which-saved-hash", t("whichHash"), choices, elsewhere)
    : fold("which-hash", t("whichHash"), elsewhere);
  return [unused(hash), h("div", { class: "card folds" }, question)];
}
