// Turns the engine's description of a setting into an input, and reads it back.
import type { FieldInfo, GameInfo } from "faircheck";
import type { Child } from "../dom.ts";
import { draft } from "../storage/drafts.ts";
import { firstOf, t } from "../words/index.ts";
import { checkbox, group, oneOf, textInput, typed } from "./inputs.ts";
import { type Board, cardPicker, numberBoard, sequence, wholeCards } from "./taps.ts";
import { pocketBets, readPocketBets, readSpotBets, spotBets } from "./wagers.ts";

export const settingId = (form: string, game: GameInfo, key: string) => `${form}.${game.id}.${key}`;

/** The settings worth asking for: the others only say the same thing again. */
export const askedSettings = (game: GameInfo) =>
  game.settings.filter(({ key }) => key !== "traps" && key !== "insurance");

function boardOf(form: string, game: GameInfo, { key, range: [first, last] }: FieldInfo): Board {
  if (game.id === "road") return { first, last, columns: 5, shift: 1 };
  if (game.id !== "mines") return { first, last, columns: 8 };
  const tiles = Number(typed(settingId(form, game, "tiles")) ?? 25);
  return { first, last: tiles - 1, columns: Math.sqrt(tiles), ordered: key === "opened" };
}

export function settingInput(form: string, game: GameInfo, field: FieldInfo): Child {
  const { key, kind, choices } = field;
  const id = settingId(form, game, key);
  const labels = {
    label: firstOf(`label.${game.id}.${key}`, `label.${key}`) ?? field.label,
    help: firstOf(`hint.${game.id}.${key}`, `hint.${kind.replace("cards", "card")}`),
  };
  switch (kind) {
    case "whole":
      return textInput(id, labels, "numeric");
    case "hundredths":
      return textInput(id, labels, "decimal");
    case "zones":
    case "paytable":
      return textInput(id, labels);
    case "flag":
      return checkbox(id, labels.label);
    case "choice":
      return oneOf(
        id,
        labels,
        choices.filter((choice) => choice.id !== "both"),
      );
    case "numbers":
      return group(labels, numberBoard(id, boardOf(form, game, field)));
    case "actions":
    case "flips":
      return group(labels, sequence(id, choices));
    case "path":
      return group(labels, sequence(id, choices), textInput(`${id}.bucket`, { label: t("bucket") }, "numeric"));
    case "card":
    case "cards":
      return group(labels, cardPicker(id, kind === "cards"));
    case "pockets":
      return pocketBets(id);
    case "spots":
      return group(labels, spotBets(id, choices));
  }
}

export function readSetting(form: string, game: GameInfo, field: FieldInfo): unknown {
  const id = settingId(form, game, field.key);
  const list = () => draft<string[]>(id, []);
  switch (field.kind) {
    case "numbers":
      // Taps on a larger board than the one now chosen are out of sight, so they do not count.
      return draft<number[]>(id, []).filter((number) => number <= boardOf(form, game, field).last);
    case "path":
      return list().length > 0 ? list() : typed(`${id}.bucket`);
    case "card":
      return wholeCards(list())[0];
    case "cards":
      return wholeCards(list());
    case "pockets":
      return readPocketBets(id);
    case "spots":
      return readSpotBets(id);
    default:
      return draft<unknown>(id, undefined);
  }
}

export const readSettings = (form: string, game: GameInfo, fields: FieldInfo[]) =>
  Object.fromEntries(fields.map((field) => [field.key, readSetting(form, game, field)]));
