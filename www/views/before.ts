// Before the game: one box that saves a commit.
import { readPaste, type Scheme } from "faircheck";
import { showTab } from "../app.ts";
import { type Child, h, live } from "../dom.ts";
import { chips, group, labelled, VERBATIM } from "../forms/inputs.ts";
import { bullets, button, card, failure, fold, form, hint, row, submit } from "../parts.ts";
import { unopenedReceipts } from "../storage/receipts.ts";
import { prefer, preference } from "../storage/store.ts";
import { lang, t } from "../words/index.ts";
import { receiptList } from "./receipt.ts";
import { noteRevealed, save, saveAnnounced } from "./seeds.ts";

export const SCHEMES: Scheme[] = ["house", "dice512", "rhr"];

let scheme = SCHEMES.find((scheme) => scheme === preference("scheme"));
let text = "";

function saveText(): Child {
  if (!text.trim()) throw new Error(t("pasteCommit"));
  const pasted = readPaste(text, { lang });
  if (pasted.kind === "game" || pasted.kind === "history") throw new Error(t("notACommit"));
  const seeds = pasted.kind === "seeds" ? pasted : undefined;
  if (seeds?.serverSeed) noteRevealed(seeds.serverSeed, seeds.gameNo);
  const announced = seeds ? saveAnnounced(seeds) : [];
  const commit = pasted.kind === "value" ? pasted.value : !seeds?.serverSeed && seeds?.commit;
  if (!commit && announced.length > 0) return announced;
  if (!commit) throw new Error(t("notACommit"));
  const chosen = seeds?.gameNo ? "rhr" : seeds?.nextCommit ? "house" : scheme;
  if (!chosen) throw new Error(t("chooseScheme"));
  const details = {
    clientSeed: seeds?.clientSeed ?? undefined,
    gameNo: seeds?.gameNo ?? undefined,
    seat: seeds?.seat ?? undefined,
  };
  return [save({ scheme: chosen, commit, ...details }, t("commitSaved", { scheme: t(`scheme.${chosen}`) })), announced];
}

export function beforeView(): Child {
  let outcome: Child;
  const trySaving = () => {
    try {
      outcome = saveText();
      box.value = text = "";
    } catch (error) {
      outcome = failure(error);
    }
    status.update();
    waiting.update();
  };
  // A phone's keyboard pastes as if typing, so any long run that arrives at once counts as a paste.
  const oninput = (event: InputEvent) => {
    if (box.value === text) return;
    const pasted = event.inputType === "insertFromPaste" || box.value.length - text.length >= 32;
    text = box.value;
    outcome = null;
    pasted ? trySaving() : status.update();
  };
  const choose = (id: string) => {
    const wasWaiting = !scheme && text.trim() !== "";
    scheme = id as Scheme;
    prefer("scheme", id);
    operator.update();
    guide.update();
    if (wasWaiting) trySaving();
  };
  const box = h("textarea", { id: "commit", rows: 2, class: "mono", ...VERBATIM, oninput }, text);
  const operator = live(
    () =>
      chips(
        "scheme",
        SCHEMES.map((id) => ({ id, label: t(`scheme.${id}`) })),
        scheme ?? "",
        choose,
      ),
    { class: "schemes" },
  );
  const status = live(() => outcome, { role: "status" });
  const guide = live(() => scheme && fold("guide", t("guideTitle"), bullets(t(`guide.${scheme}`), "ol")));
  const waiting = live(() => {
    const unopened = unopenedReceipts();
    return (
      unopened.length > 0 &&
      card(t("waiting", { count: unopened.length }), hint(t("waitingWhy")), receiptList(unopened))
    );
  });
  const justSaved = () => (outcome && !text ? undefined : trySaving());
  const inputs = [
    group({ label: t("whereDoYouPlay") }, operator),
    labelled(box, { label: t("commitBox") }),
    status,
    submit(t("saveCommit")),
  ];
  return [
    card(t("beforeTitle"), hint(t("beforeIntro")), form(justSaved, inputs), guide),
    waiting,
    row(button(t("alreadyPlayed"), () => showTab("after"), { class: "quiet" })),
  ];
}
