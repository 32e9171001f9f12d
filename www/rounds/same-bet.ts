// "I bet the same throughout": the player's one bet, and what the engine makes of it.
import type { GameInfo, LosingRun, SameBet } from "faircheck";
import { inWorker } from "../background.ts";
import { type Child, h } from "../dom.ts";
import { keyedInput } from "../forms/common.ts";
import { typed } from "../forms/inputs.ts";
import { askedSettings, hasStake, readSettings, settingInput } from "../forms/settings.ts";
import { button, facts, form, hint, note, submit } from "../parts/index.ts";
import { count, figure, lang, percent, t } from "../words/index.ts";
import { jumpTo } from "./list.ts";
import { type Listed, outcomeFields, PRIZE, type Query, refuseTooMany } from "./query.ts";
import type { Screen } from "./screen.ts";

/** A game with no setting for its payout has no known rule, or is played out card by card. */
export const canRepeat = (game: GameInfo) =>
  game.settings.some(({ kind, role }) => kind === "paytable" || role === "payout");

function betFields(screen: Screen, game: GameInfo) {
  const { zones, direction } = screen.given;
  // Zones say the same as a direction and a target, unless the bet had only them.
  const isAsked = ({ key, kind, role }: GameInfo["result"]) =>
    kind === "zones" ? zones && !direction : role !== "claim" && key !== PRIZE;
  return askedSettings(game).filter((field) => isAsked(field) && !outcomeFields(screen, game).includes(field));
}

export function withSameBet(screen: Screen, { game, query }: Listed): Query {
  const stake = hasStake(game) ? typed(screen.id("stake")) : undefined;
  return { ...query, ...readSettings(screen.form, game, betFields(screen, game)), stake };
}

export function sameBetInputs(screen: Screen, game: GameInfo): Child {
  const ask = () => {
    screen.hasAskedSameBet = true;
    screen.refresh();
  };
  return form(
    ask,
    betFields(screen, game).map((field) => settingInput(screen.form, game, field)),
    hasStake(game) && keyedInput(screen.form, "stake", "decimal", "1"),
    submit(t("addUp")),
  );
}

function oddsOf({ length, chance }: LosingRun, bets: number) {
  if (chance === null) return t("runOddsUnknown");
  const values = { length: count(length), bets: count(bets) };
  if (chance < 1e-12) return t("runOdds", { ...values, chance: `< ${t("oneIn", { count: count(1e12) })}` });
  const rare = t("oneIn", { count: figure(Number((1 / chance).toPrecision(2))) });
  const common = chance > 0.99 ? "> 99%" : percent(Number(chance.toPrecision(2)));
  return t("runOdds", { ...values, chance: chance < 0.01 ? rare : common });
}

function summary(screen: Screen, query: Query, { bets, wins, winChance, losingRun: run, ...money }: SameBet): Child {
  const won = t("winsOf", { wins: count(wins), bets: count(bets) });
  const show = (run: LosingRun) =>
    button(t("showRun", { from: run.from, to: run.to }), () => jumpTo(screen, query, BigInt(run.from)), {
      id: "show-run",
      class: "quiet",
    });
  return [
    facts([
      [t("wins"), winChance === null ? won : t("band", { actual: won, expected: figure(winChance * bets) })],
      [t("staked"), money.staked],
      [t("returned"), money.returned],
      [t("profit"), h("strong", {}, money.profit.replace("-", "−"))],
      [t("losingRun"), h("strong", {}, count(run?.length ?? 0))],
    ]),
    run && note("open", h("p", {}, oddsOf(run, bets)), show(run)),
    hint(t("sameBetRests")),
  ];
}

export function sameBetAnswer(screen: Screen, listed: Listed): Child {
  if (!screen.hasAskedSameBet) return null;
  const query = withSameBet(screen, listed);
  refuseTooMany(query);
  screen.sameBet.follow([query, lang], (tell) => inWorker("sameBet", [query, { lang }], tell));
  return screen.sameBet.view((found) => summary(screen, query, found));
}
