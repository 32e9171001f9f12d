// The inputs that several forms share.
import type { GameInfo } from "faircheck";
import type { Child } from "../dom.ts";
import { pairGames } from "../engine.ts";
import { fold } from "../parts.ts";
import { firstOf, t, type WordKey } from "../words/index.ts";
import { type Choice, select, textInput, typed } from "./inputs.ts";

/** An input whose label, and hint if it has one, are under its key. */
export const keyedInput = (form: string, key: WordKey, kind?: Parameters<typeof textInput>[2]) =>
  textInput(`${form}.${key}`, { label: t(key), help: firstOf(`hint.${key}`) }, kind);

export const readKeys = (form: string, keys: string[]) =>
  Object.fromEntries(keys.map((key) => [key, typed(`${form}.${key}`)]));

const fullName = (game: GameInfo) =>
  game.scheme === "house" ? `${t("scheme.house")}: ${game.name}` : t("scheme.dice512");

export function gameChoices(withRhr: boolean): Choice[] {
  const games = pairGames().map((game) => ({ id: game.id, label: fullName(game) }));
  return withRhr ? [{ id: "rhr", label: t("scheme.rhr") }, ...games] : games;
}

export const gameSelect = (form: string, withRhr: boolean, none = t("choose")) =>
  select(`${form}.game`, { label: t("game") }, [{ id: "", label: none }, ...gameChoices(withRhr)]);

/** A game's id as the `scheme` and `game` of a record or of options. */
export function named(id: string | undefined): object {
  if (!id) return {};
  return id === "rhr" || id === "dice512" ? { scheme: id } : { scheme: "house", game: id };
}

/** A fold that starts open if any of these inputs is filled in, so that nothing counts unseen. */
export function foldOfInputs(id: string, title: string, inputIds: string[], inputs: Child) {
  return Object.assign(fold(id, title, inputs), { open: inputIds.some(typed) });
}

export function moreDetails(form: string) {
  const inputs = [
    keyedInput(form, "playedAt", "datetime-local"),
    keyedInput(form, "serverSeedHash"),
    keyedInput(form, "decimals", "numeric"),
  ];
  return foldOfInputs(
    `${form}-more`,
    t("more"),
    ["playedAt", "serverSeedHash", "decimals"].map((key) => `${form}.${key}`),
    inputs,
  );
}

/** The time is typed in the player's own zone. */
export function readMoreDetails(form: string) {
  const playedAt = typed(`${form}.playedAt`);
  return {
    ...readKeys(form, ["serverSeedHash", "decimals"]),
    playedAt: playedAt && (new Date(playedAt).toJSON() ?? playedAt),
  };
}
