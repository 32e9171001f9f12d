// When a seed opens no receipt: asks which commit, if any, this reveal answers.
import type { GameId, Scheme } from "faircheck";
import { type Child, h } from "../dom.ts";
import { labelled, VERBATIM } from "../forms/inputs.ts";
import { card, confirmed, failure, form, mono, note, row, shortHash } from "../parts.ts";
import { newestReceipts, unopenedReceipts } from "../storage/receipts.ts";
import type { Stated } from "../storage/shelves.ts";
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

export const candidatesFor = (scheme?: Scheme, game?: GameId) =>
  unopenedReceipts().filter((receipt) => !scheme || (receipt.scheme === scheme && (receipt.game ?? game) === game));

export function chooseReceipt({ scheme, game, hash, fails, answer }: Question) {
  const problem = h("div", { role: "alert" });
  const decide = async (commit?: string) => {
    try {
      if (commit && (!fails({ commit }) || (await confirmed(t("confirmReceipt"), t("yesSure"))))) answer({ commit });
    } catch (error) {
      problem.replaceChildren(failure(error));
    }
  };
  let chosen: string | undefined;
  const option = (label: Child, commit?: string) => {
    const onchange = () => {
      chosen = commit;
    };
    return h(
      "label",
      { class: "option" },
      h("input", { type: "radio", name: "receipt", checked: !commit, onchange }),
      h("span", {}, label),
    );
  };
  const options = candidatesFor(scheme, game).map((receipt) =>
    option([receiptTitle(receipt), h("br"), `${when(receipt.savedAt)} `, shortHash(receipt.commit)], receipt.commit),
  );
  const choices = h(
    "fieldset",
    {},
    h("legend", { class: "hint" }, t("whichReceiptWhy")),
    option(t("notSure")),
    options,
  );
  const elsewhere = h("input", { id: "kept-commit", class: "mono", ...VERBATIM });
  const typed = labelled(elsewhere, { label: t("keptElsewhere"), help: t("noReceipts") });
  const misfiled = newestReceipts().find((receipt) => receipt.commit === hash);
  return card(
    t("whichReceipt"),
    misfiled && note("info", t("otherScheme", { scheme: t(`scheme.${misfiled.scheme}`) }), " ", mono(hash)),
    options.length > 0 && form(() => decide(chosen), choices, row(h("button", {}, t("useReceipt")))),
    form(() => decide(elsewhere.value.trim()), typed, problem, row(h("button", {}, t("useCommit")))),
  );
}
