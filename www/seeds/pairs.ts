// One card for each pair in use, and the pairs whose seeds are revealed.
import { showScreen } from "../app.ts";
import { checkBet, showRounds } from "../check/opening.ts";
import { type Child, h } from "../dom.ts";
import { casinoOf } from "../engine.ts";
import { button, dotted, facts, fold, hint, mono, note, shortHash } from "../parts/index.ts";
import { paged } from "../parts/paging.ts";
import { isOpened, newestReceipts, successorsOf } from "../storage/receipts.ts";
import { reveals, type SavedReceipt } from "../storage/shelves.ts";
import { t, when } from "../words/index.ts";
import { betsQuestion, conflictsOf, gameQuestion, idOf, receiptDetails, receiptTitle, refusalOf } from "./details.ts";
import { rotateScreen } from "./rotate.ts";
import { justSaved } from "./save-box.ts";

/** A next hash belongs on the card of the pair before it, until there is a sign that it has become active. */
function isWaitingItsTurn(receipt: SavedReceipt, all: SavedReceipt[]) {
  const [before, after] = [
    all.find((other) => other.scheme === receipt.scheme && other.commit === receipt.follows),
    all.find((other) => other.follows === receipt.commit),
  ];
  return before !== undefined && !isOpened(before) && !isOpened(receipt) && !receipt.clientSeed && !after;
}

function mainAction(receipt: SavedReceipt): Child {
  const { scheme, game, gameNo, clientSeed, commit } = receipt;
  const serverSeed = reveals.withId(commit)?.serverSeed;
  const attributes = { id: `${idOf(receipt)}-action`, class: !serverSeed && "primary" };
  if (casinoOf(scheme)?.protocol === "table")
    return button(t("check"), () => checkBet({ scheme, gameNo, serverSeed }), attributes);
  if (serverSeed) return button(t("rounds"), () => showRounds({ scheme, game, serverSeed, clientSeed }), attributes);
  return button(t("rotate"), () => showScreen(rotateScreen(receipt)), attributes);
}

function brokenPromise({ scheme, commit, follows }: SavedReceipt): Child {
  const promised = follows && successorsOf(scheme, follows)[0].commit;
  return promised && promised !== commit && note("warn", t("notAsAnnounced"), " ", shortHash(promised));
}

function pairCard(receipt: SavedReceipt, waiting: SavedReceipt[]) {
  const next = waiting.filter((other) => other.scheme === receipt.scheme && other.follows === receipt.commit);
  const saved = dotted(t("savedOn", { when: when(receipt.savedAt) }), receipt.importedAt && t("imported"));
  const nextDetails = next.map((other) => [h("h3", {}, t("nextHash")), refusalOf(other), receiptDetails(other)]);
  return h(
    "li",
    { class: "card receipt" },
    h(
      "div",
      { class: "row joined" },
      h("div", {}, h("h3", {}, receiptTitle(receipt)), hint(saved)),
      mainAction(receipt),
    ),
    facts([
      [t("serverSeedHash"), shortHash(receipt.commit)],
      [t("clientSeed"), receipt.clientSeed && mono(receipt.clientSeed)],
      ...next.map((other): [string, Child] => [t("nextHash"), shortHash(other.commit)]),
    ]),
    [receipt, ...next].map((shown) => [brokenPromise(shown), conflictsOf(shown)]),
    !receipt.game && gameQuestion(receipt),
    receipt.commit !== justSaved()?.commit && betsQuestion(receipt),
    refusalOf(receipt),
    fold(`${idOf(receipt)}-details`, t("details"), receiptDetails(receipt), nextDetails),
  );
}

export function pairCards(): Child {
  const all = newestReceipts();
  const waiting = all.filter((receipt) => isWaitingItsTurn(receipt, all));
  const cards = (page: SavedReceipt[]) => page.map((receipt) => pairCard(receipt, waiting));
  const list = (id: string, shown: SavedReceipt[]) =>
    paged(id, shown, 10, (page) => h("ul", { class: "stack plain" }, cards(page)));
  // A revealed pair stays in view for as long as it has a conflict to settle.
  const isDone = (receipt: SavedReceipt) => isOpened(receipt) && !receipt.conflicts;
  const [inUse, done] = [all.filter((receipt) => !isDone(receipt) && !waiting.includes(receipt)), all.filter(isDone)];
  return [
    inUse.length > 0 && [
      h("div", { class: "caption" }, h("h2", {}, t("inUse", { count: inUse.length })), hint(t("inUseWhy"))),
      list("pairs", inUse),
    ],
    done.length > 0 &&
      h("div", { class: "caption" }, fold("revealed", t("revealedPairs", { count: done.length }), list("done", done))),
  ];
}
