// When a seed opens no receipt: asks which commit, if any, this reveal answers.
import type { GameId, Scheme } from "faircheck";
import { h } from "../dom.ts";
import { labelled, VERBATIM } from "../forms/inputs.ts";
import { card, confirmed, form, type hint, note, row, shortHash } from "../parts.ts";
import { newestReceipts, unopenedReceipts } from "../storage/receipts.ts";
import type { SavedReceipt, Stated } from "../storage/shelves.ts";
import { t, when } from "../words/index.ts";
import { receiptTitle } from "./receipt.ts";

export interface Question {
  scheme?: Scheme;
  game?: GameId;
  /** The commit that the seed does open. */
  hash: string;
  /** Whether a commit would fail. Throws if it is no commit at all. */
  fails(stated: Stated): boolean;
  answer(stated: Stated): void;
}

export function chooseReceipt({ scheme, game, hash, fails, answer }: Question) {
  const candidates = unopenedReceipts().filter(
    (receipt) => !scheme || (receipt.scheme === scheme && (receipt.game ?? game) === game),
  );
  const misfiled = newestReceipts().find((receipt) => receipt.commit === hash);
  let chosen: SavedReceipt | undefined;
  const option = (label: Parameters<typeof hint>[0], receipt?: SavedReceipt) => {
    const onchange = () => {
      chosen = receipt;
      elsewhere.value = "";
    };
    return h(
      "label",
      { class: "option" },
      h("input", { type: "radio", name: "receipt", checked: !receipt, onchange }),
      h("span", {}, label),
    );
  };
  const described = (receipt: SavedReceipt) =>
    option([receiptTitle(receipt), h("br"), `${when(receipt.savedAt)} `, shortHash(receipt.commit)], receipt);
  const elsewhere = h("input", { id: "kept-commit", class: "mono", ...VERBATIM });
  const problem = h("div", { role: "alert" });
  const decide = async () => {
    // The chosen receipt's client seed is left out: if the choice is wrong, it must not add a second accusation.
    const commit = elsewhere.value.trim() || chosen?.commit;
    try {
      if (commit && (!fails({ commit }) || (await confirmed(t("confirmReceipt"), t("yesSure"))))) answer({ commit });
    } catch (error) {
      problem.replaceChildren(note("bad", (error as Error).message));
    }
  };
  const choices =
    candidates.length > 0 &&
    h(
      "fieldset",
      {},
      h("legend", { class: "hint" }, t("whichReceiptWhy")),
      option(t("notSure")),
      candidates.map(described),
    );
  const slip =
    misfiled && note("info", t("otherScheme", { scheme: t(`scheme.${misfiled.scheme}`) }), " ", h("code", {}, hash));
  const typed = labelled(elsewhere, { label: t("keptElsewhere"), help: t("noReceipts") });
  return card(t("whichReceipt"), slip, form(decide, choices, typed, problem, row(h("button", {}, t("useCommit")))));
}
