// The form for a bet on a seed pair, built from the engine's description of its game.
import type { GameInfo } from "faircheck";
import { live } from "../dom.ts";
import { keyedInput, moreDetails, named, readKeys, readMoreDetails } from "./common.ts";
import { sourceOf } from "./inputs.ts";
import { askedSettings, readSettings, settingId, settingInput } from "./settings.ts";

export const PAIR_FORM = "bet";

const fieldsOf = (game: GameInfo) => [...askedSettings(game), game.result];
const hasWagers = (game: GameInfo) => game.settings.some((setting) => setting.key === "bets");

export function pairForm(game: GameInfo) {
  const oninput = (event: Event) => sourceOf(event) === settingId(PAIR_FORM, game, "tiles") && settings.update();
  const settings = live(() => fieldsOf(game).map((field) => settingInput(PAIR_FORM, game, field)), { oninput });
  return [
    keyedInput(PAIR_FORM, "serverSeed"),
    keyedInput(PAIR_FORM, "clientSeed"),
    keyedInput(PAIR_FORM, "nonce", "numeric"),
    settings,
    !hasWagers(game) && keyedInput(PAIR_FORM, "stake", "decimal"),
    keyedInput(PAIR_FORM, "payout", "decimal"),
    moreDetails(PAIR_FORM),
  ];
}

export function pairRecord(game: GameInfo): object {
  const typed = readKeys(PAIR_FORM, [
    "serverSeed",
    "clientSeed",
    "nonce",
    "payout",
    ...(hasWagers(game) ? [] : ["stake"]),
  ]);
  return {
    ...named(game.id),
    ...typed,
    ...readSettings(PAIR_FORM, game, fieldsOf(game)),
    ...readMoreDetails(PAIR_FORM),
  };
}
