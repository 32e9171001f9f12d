// What can still be said about a saved hash: its details, its casino, and which of two values is right.
import type { OperatorInfo } from "faircheck";
import { app } from "../app.ts";
import { type Child, h } from "../dom.ts";
import { casinoOf, titleOf } from "../engine.ts";
import { casinoChooser, casinosWithSeeds, gameChooser } from "../forms/casino.ts";
import { keyedInput, readKeys } from "../forms/common.ts";
import { textInput, typed } from "../forms/inputs.ts";
import { confirmed } from "../parts/dialog.ts";
import { button, dotted, facts, form, hint, mono, note, row } from "../parts/index.ts";
import { act, type Said } from "../parts/said.ts";
import { clearDrafts } from "../storage/drafts.ts";
import { addDetails, isOpened, moveReceipt, settleConflict } from "../storage/receipts.ts";
import { type Detail, type Details, receipts, reveals, type SavedReceipt } from "../storage/shelves.ts";
import { Refusal, t, when } from "../words/index.ts";
import { playedBefore } from "./saving.ts";

/** Why the last change to each saved hash was refused. */
const refusals = new Map<string, Said | undefined>();

export const idOf = ({ scheme, commit }: SavedReceipt) => `receipt.${scheme}.${commit}`;

export const receiptTitle = ({ scheme, game, gameNo }: SavedReceipt) =>
  dotted(titleOf(scheme, game), gameNo !== undefined && `#${gameNo}`);

export const refusalOf = (receipt: SavedReceipt) => refusals.get(idOf(receipt))?.();

function change(receipt: SavedReceipt, action: () => unknown) {
  const refusal = act(() => void action());
  refusals.set(idOf(receipt), refusal);
  app.redraw();
}

/** Bets made before the save cannot be proved. An undated bet keeps a caveat with no answer, and is unproven after a bare "yes". */
export function betsQuestion(receipt: SavedReceipt): Child {
  const isAnswered = receipt.fresh || receipt.lastNonce !== undefined;
  if (isAnswered || isOpened(receipt) || casinoOf(receipt.scheme)?.protocol !== "pair") return null;
  const id = `${idOf(receipt)}.bets`;
  const answer = (bets = "") =>
    change(receipt, () => {
      if (!/^\d+$/.test(bets)) throw new Refusal(() => t("betsInDigits"));
      // A count of 0 takes back a "yes".
      if (Number(bets) === 0 && receipt.hadBets) settleConflict(receipt, "hadBets", undefined);
      addDetails(receipt, playedBefore(receipt.scheme, bets));
    });
  const askHowMany = () => change(receipt, () => addDetails(receipt, { hadBets: true }));
  const howMany = form(
    () => answer(typed(id)),
    textInput(id, { label: t("howManyBets"), help: t("howManyBetsHint") }, "numeric"),
    row(h("button", {}, t("add"))),
  );
  const choices = row(
    button(t("noBets"), () => answer("0"), { id: `${id}-none` }),
    button(t("someBets"), askHowMany, { id: `${id}-some` }),
  );
  return h("div", { class: "question stack" }, h("p", {}, t("betsQuestion")), receipt.hadBets ? howMany : choices);
}

export function conflictsOf(receipt: SavedReceipt): Child {
  const lists = Object.entries(receipt.conflicts ?? {}) as [Detail, unknown[]][];
  return lists.map(([key, others]) => {
    const choice = (value: unknown) =>
      button(mono(String(value)), () => change(receipt, () => settleConflict(receipt, key, value)));
    const words = receipt.fromFile?.includes(key) ? "conflictOfFiles" : "conflictWithFile";
    return note(
      "warn",
      t(words, { detail: t(key), value: String(receipt[key]) }),
      row([receipt[key], ...others].map(choice)),
    );
  });
}

/** Where each game has its own pair, the game is what tells two cards apart. */
export function gameQuestion(receipt: SavedReceipt): Child {
  const casino = casinoOf(receipt.scheme);
  const choose = (game: string) => change(receipt, () => moveReceipt(receipt, receipt.scheme, game || undefined));
  return (
    casino?.pairScope === "game" &&
    !isOpened(receipt) &&
    gameChooser(`${idOf(receipt)}.game`, casino, receipt.game, choose)
  );
}

function detailsForm(receipt: SavedReceipt, { protocol }: OperatorInfo): Child {
  const id = idOf(receipt);
  const keys = protocol === "table" ? (["gameNo", "seat", "clientSeed"] as const) : (["clientSeed"] as const);
  const lacking = keys.filter((key) => receipt[key] === undefined);
  if (lacking.length === 0) return null;
  const add = async () => {
    const details: Details = readKeys(id, lacking);
    const question = t("confirmSeed", { seed: details.clientSeed ?? "", hash: receipt.commit.slice(0, 8) });
    if (details.clientSeed && protocol === "pair" && !(await confirmed(question, t("yesItDoes")))) return;
    change(receipt, () => {
      addDetails(receipt, details);
      for (const key of lacking) clearDrafts(`${id}.${key}`);
    });
  };
  const inputs = lacking.map((key) => keyedInput(id, key, key === "clientSeed" ? "seed" : "numeric"));
  return form(add, inputs, hint(t("detailsOnce")), row(h("button", {}, t("add"))));
}

/** Everything known of a saved hash, and what can still be changed. */
export function receiptDetails(receipt: SavedReceipt): Child {
  const [casino, reveal] = [casinoOf(receipt.scheme), reveals.withId(receipt.commit)];
  const remove = async () => {
    if (await confirmed(t("confirmDeleteHash"), t("delete"))) change(receipt, () => receipts.remove(receipt));
  };
  const move = (scheme: SavedReceipt["scheme"]) =>
    scheme !== receipt.scheme && change(receipt, () => moveReceipt(receipt, scheme));
  return [
    facts([
      [t("serverSeedHash"), mono(receipt.commit)],
      [t("clientSeed"), receipt.clientSeed && mono(receipt.clientSeed)],
      [t("seat"), receipt.seat?.toString()],
      [t("lastNonce"), receipt.lastNonce?.toString() ?? (receipt.fresh && t("none"))],
      [t("serverSeed"), reveal && mono(reveal.serverSeed)],
      [t("revealedOn"), reveal && when(reveal.revealedAt)],
    ]),
    !reveal &&
      casino && [
        detailsForm(receipt, casino),
        casinoChooser(`${idOf(receipt)}.casino`, casino.id, move, casinosWithSeeds()),
        receipt.game && gameQuestion(receipt),
      ],
    row(button(t("delete"), remove, { class: "quiet" })),
  ];
}
