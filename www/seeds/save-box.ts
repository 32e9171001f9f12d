// The box that saves a hash as soon as it is pasted.
import { readPaste, type Scheme } from "faircheck";
import { app } from "../app.ts";
import { type Child, live } from "../dom.ts";
import { casinoOf } from "../engine.ts";
import { casinoChooser, casinosWithSeeds } from "../forms/casino.ts";
import { pasteBox } from "../forms/inputs.ts";
import { bullets, card, fold, form, hint, submit } from "../parts/index.ts";
import { firstPage } from "../parts/paging.ts";
import { act, type Said } from "../parts/said.ts";
import { newestReceipts } from "../storage/receipts.ts";
import { prefer, preference } from "../storage/store.ts";
import { firstOf, lang, Refusal, t } from "../words/index.ts";
import { betsQuestion } from "./details.ts";
import { noteRevealed, saveHash, saveSeeds, schemeOfSeeds } from "./saving.ts";

let chosen: Scheme | undefined;
let text = "";
let said: Said | undefined;
/** When and where the save that `said` tells of began. */
let saving = { since: 0, step: app.step };

/** The pair that was just saved. Its question is asked right here, and not on its card. */
export const justSaved = () =>
  said &&
  newestReceipts().find(
    ({ savedAt, fresh, importedAt }) => Date.parse(savedAt) >= saving.since && !fresh && !importedAt,
  );

const casino = () => casinoOf(chosen ?? preference("scheme"));

function saveText(): Said {
  if (!text.trim()) throw new Refusal(() => t("pasteHashFirst"));
  const pasted = readPaste(text, { lang });
  if (pasted.kind === "value") return saveHash(casino()?.id, pasted.value);
  if (pasted.kind === "seeds") return saveSeeds(pasted, schemeOfSeeds(pasted) ?? casino()?.id);
  if (pasted.kind === "game") act(() => void noteRevealed({ ...pasted.record }, pasted.record.scheme ?? casino()?.id));
  throw new Refusal(() => t("alreadyPlayed"));
}

/** The box is emptied only once all that it held is saved. */
function trySaving() {
  saving = { since: Date.now(), step: app.step };
  said = act(() => {
    const saved = saveText();
    text = "";
    firstPage("pairs");
    return saved;
  });
  app.redraw();
}

function choose(scheme: Scheme) {
  const wasWaiting = !casino() && text.trim() !== "";
  chosen = scheme;
  prefer("scheme", scheme);
  if (wasWaiting) trySaving();
  else app.redraw();
}

export function saveBox(): Child {
  // A refusal stays with its text. That something was saved is old news once the player has been elsewhere.
  if (!text && saving.step !== app.step) said = undefined;
  const saved = justSaved();
  const status = live(() => [said?.(), text.trim() !== "" && submit(t("saveHash"))], { role: "status" });
  const box = pasteBox("hash", { label: t("hashBox"), empty: t("hashBoxEmpty") }, text, (value, pasted) => {
    [text, said] = [value, undefined];
    if (pasted) trySaving();
    else status.update();
  });
  const { id, protocol } = casino() ?? {};
  const guide = firstOf(`guide.${id}`, `guide.of.${protocol}`);
  return card(
    t("saveTitle"),
    hint(t("saveWhy")),
    form(trySaving, casinoChooser("save", id, choose, casinosWithSeeds()), box, status),
    saved && betsQuestion(saved),
    guide && fold("guide", t("guideTitle"), bullets(guide, "ol")),
  );
}
