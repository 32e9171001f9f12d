// Lists a revealed pair's rounds, for a player who has no export.
import { listRounds, type Options, type RoundsQuery } from "faircheck";
import { type Child, h } from "../dom.ts";
import type { Fields } from "../forms/common.ts";
import { attempt, button, card, hint, paged } from "../parts.ts";
import { t } from "../words/index.ts";

export interface RoundsContext {
  /** The language, and what the player has saved. */
  known(): Options;
  /** Opens the Check form on a bet. */
  checkBet(record: Fields): void;
}

let opened: { query: Fields; context: RoundsContext } | undefined;

export function openRounds(query: Fields, context: RoundsContext) {
  opened = { query, context };
}

function roundList(query: Fields, context: RoundsContext): Child {
  const outcomes = listRounds({ ...query, from: 1, to: 100 } as RoundsQuery, context.known());
  const item = (nonce: number) => {
    const check = () => context.checkBet({ ...query, nonce, result: undefined, payout: undefined });
    return h("li", {}, button([hint(`#${nonce}`), String(outcomes[nonce - 1])], check, { class: "entry" }));
  };
  return paged("rounds", outcomes, 25, (page, first) =>
    h(
      "ul",
      { class: "list tight" },
      page.map((_, place) => item(first + place + 1)),
    ),
  );
}

export const roundsView = (): Child =>
  card(
    t("rounds"),
    attempt(() => opened && roundList(opened.query, opened.context)),
  );
