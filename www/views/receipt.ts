// One saved commit in a list, with the details that can still be added to it.
import type { Scheme } from "faircheck";
import { app } from "../app.ts";
import { type Child, h, live } from "../dom.ts";
import { gameName, houseGames } from "../engine.ts";
import { foldOfInputs, keyedInput, readKeys } from "../forms/common.ts";
import { select } from "../forms/inputs.ts";
import {
  button,
  confirmed,
  copyable,
  facts,
  failure,
  fold,
  form,
  hint,
  mono,
  paged,
  row,
  shortHash,
} from "../parts.ts";
import { clearDrafts, draft, setDraft } from "../storage/drafts.ts";
import { addDetails, type Details, revealOf } from "../storage/receipts.ts";
import { receipts, type SavedReceipt } from "../storage/shelves.ts";
import { t, when } from "../words/index.ts";

const DETAILS: Record<Scheme, (keyof Details)[]> = {
  house: ["game", "clientSeed", "lastNonce"],
  dice512: ["clientSeed", "lastNonce"],
  rhr: ["gameNo", "seat", "clientSeed"],
};

export function receiptTitle({ scheme, game, gameNo }: SavedReceipt) {
  return [t(`scheme.${scheme}`), game && gameName(game), gameNo !== undefined && `#${gameNo}`]
    .filter(Boolean)
    .join(" · ");
}

const randomSeed = () =>
  [...crypto.getRandomValues(new Uint8Array(12))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

function detailsForm(receipt: SavedReceipt, id: string): Child {
  const lacking = DETAILS[receipt.scheme].filter((key) => receipt[key] === undefined);
  if (lacking.length === 0) return null;
  const problem = h("div", { role: "alert" });
  const add = async (details: Details) => {
    const { clientSeed: seed } = details;
    if (
      seed &&
      receipt.scheme !== "rhr" &&
      !(await confirmed(t("confirmSeed", { seed, hash: receipt.commit.slice(0, 8) }), t("yesItDoes")))
    )
      return;
    try {
      addDetails(receipt, details);
      clearDrafts(id);
      app.redraw();
    } catch (error) {
      problem.replaceChildren(failure(error));
    }
  };
  const suggest = () => {
    setDraft(`${id}.suggested`, randomSeed());
    suggestion.update();
  };
  const suggestion = live(() => {
    const seed = draft(`${id}.suggested`, "");
    if (!seed) return row(button(t("suggestSeed"), suggest, { id: `${id}-suggest` }));
    const keep = () => add({ ...readKeys(id, lacking), clientSeed: seed });
    return [
      copyable(t("suggestedSeed"), seed),
      hint(t("suggestedHow")),
      row(button(t("gameShowsIt"), keep, { id: `${id}-suggest` })),
    ];
  });
  const games = [{ id: "", label: t("choose") }, ...houseGames().map((game) => ({ id: game.id, label: game.name }))];
  const input = (key: keyof Details) => {
    if (key === "game") return select(`${id}.game`, { label: t("game") }, games);
    return key === "clientSeed"
      ? [keyedInput(id, key), receipt.scheme !== "rhr" && suggestion]
      : keyedInput(id, key, "numeric");
  };
  const inputs = form(
    () => add(readKeys(id, lacking)),
    hint(t("detailsOnce")),
    lacking.map(input),
    problem,
    row(h("button", {}, t("add"))),
  );
  return foldOfInputs(
    `${id}-details`,
    t("addDetails"),
    [...lacking, "suggested"].map((key) => `${id}.${key}`),
    inputs,
  );
}

function receiptItem(receipt: SavedReceipt) {
  const id = `receipt.${receipt.scheme}.${receipt.commit}`;
  const reveal = revealOf(receipt.commit);
  const remove = async () => {
    if (!(await confirmed(t("confirmDeleteReceipt"), t("delete")))) return;
    receipts.remove(receipt);
    app.redraw();
  };
  const known = facts([
    [t("commit"), mono(receipt.commit)],
    [t("clientSeed"), receipt.clientSeed && mono(receipt.clientSeed)],
    [t("seat"), receipt.seat?.toString()],
    [t("lastNonce"), receipt.lastNonce?.toString()],
    [t("revealedOn"), reveal && when(reveal.revealedAt)],
  ]);
  return h(
    "li",
    { class: "receipt" },
    h(
      "div",
      { class: "row" },
      h("strong", {}, receiptTitle(receipt)),
      h("span", { class: `tag ${reveal ? "" : "open"}` }, t(reveal ? "opened" : "unopened")),
      receipt.importedAt && h("span", { class: "tag" }, t("imported")),
    ),
    hint(t("savedOn", { when: when(receipt.savedAt) })),
    fold(`${id}-facts`, shortHash(receipt.commit), known, row(button(t("delete"), remove, { class: "quiet" }))),
    !reveal && detailsForm(receipt, id),
  );
}

export const receiptList = (list: SavedReceipt[]) =>
  paged("receipts", list, 10, (page) => h("ul", { class: "list" }, page.map(receiptItem)));
