// A revealed pair's rounds, for a player who has no export.
import { type FaircheckError, showRounds } from "faircheck";
import { type Child, h, live } from "../dom.ts";
import { titleOf } from "../engine.ts";
import type { Fields } from "../forms/common.ts";
import { card, dotted, fold, hint, note, setFold } from "../parts/index.ts";
import { attempt, failure } from "../parts/said.ts";
import { lang, t } from "../words/index.ts";
import { canMatch, columnAnswer, columnInput } from "./column.ts";
import { filterInputs } from "./filter.ts";
import { listTools, roundList } from "./list.ts";
import { chosenGame, fillQuery, type Listed, pairInputs, rangeInputs, readQuery } from "./query.ts";
import { canRepeat, sameBetAnswer, sameBetInputs, withSameBet } from "./same-bet.ts";
import { type RoundsContext, Screen } from "./screen.ts";

/** The rounds that can be listed, or else what stands in their way. */
function consult(screen: Screen): { listed?: Listed; obstacle?: FaircheckError } {
  try {
    const listed = readQuery(screen);
    if (listed) showRounds({ ...listed.query, to: listed.query.from }, { lang });
    return { listed };
  } catch (error) {
    return { obstacle: error as FaircheckError };
  }
}

function remark({ listed, obstacle }: ReturnType<typeof consult>): Child {
  if (obstacle) return obstacle.code === "Missing" ? note("info", obstacle.message) : failure(obstacle);
  if (!listed) return note("info", t("roundsNeed"));
  return listed.reveal.status === "fail" && note("warn", t("roundsOtherSeed"));
}

function roundsView(screen: Screen): Child {
  let state = consult(screen);
  const whenListed = (id: string, draw: (screen: Screen, listed: Listed) => Child) =>
    live(() => attempt(() => state.listed && draw(screen, state.listed)), { id });
  const [remarked, game] = [live(() => remark(state), { id: "rounds-remark" }), chosenGame(screen)];
  const [sum, matched] = [whenListed("same-bet", sameBetAnswer), whenListed("matched", columnAnswer)];
  // Once the same bet has been added up, the list shows which rounds it wins.
  const list = whenListed("round-list", (_, listed) =>
    roundList(screen, screen.sameBet.value ? { ...listed, query: withSameBet(screen, listed) } : listed),
  );
  const listCard = h(
    "div",
    { class: "card", hidden: !state.listed },
    listTools(screen, () => state.listed?.query),
    list,
  );
  screen.refresh = () => {
    state = consult(screen);
    for (const part of [remarked, sum, matched, list]) part.update();
    listCard.hidden = !state.listed;
  };
  const oninput = (event: Event) => (event.target as Element).id === screen.id("jumpTo") || screen.refresh();
  const folds = h(
    "div",
    { class: "card folds" },
    game && fold(screen.id("filter"), t("filterTitle"), filterInputs(screen, game)),
    game && canRepeat(game) && fold(screen.id("same"), t("sameBetTitle"), sameBetInputs(screen, game), sum),
    game && canMatch(game) && fold(screen.id("match"), t("columnTitle"), columnInput(screen), matched),
  );
  const title = dotted(t("rounds"), game && titleOf(game.scheme, game.id));
  const pair = fold(screen.id("pair"), t("seedsAndGame"), pairInputs(screen));
  return h(
    "div",
    { id: "rounds-view", class: "stack", oninput },
    card(title, hint(t("roundsAreNoVerdict")), pair, rangeInputs(screen), remarked),
    game && folds,
    listCard,
  );
}

/** Gives the screen that lists the rounds of `query`, a record of which any part may be missing. */
export function openRounds(query: Fields, context: RoundsContext): () => Child {
  const screen = new Screen(query, context);
  fillQuery(screen);
  const { listed, obstacle } = consult(screen);
  setFold(screen.id("pair"), !listed && obstacle?.code !== "Missing");
  return () => roundsView(screen);
}
