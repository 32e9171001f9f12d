// Turns the engine's description of a setting into an input, fills that from a record, and reads it back.
import type { FieldInfo, GameInfo } from "faircheck";
import type { Child } from "../dom.ts";
import { draft, setDraft } from "../storage/drafts.ts";
import { firstOf, t } from "../words/index.ts";
import { checkbox, group, oneOf, textInput, typed } from "./inputs.ts";
import { type Board, cardPicker, numberBoard, rowsBoard, sequence, wholeCards } from "./taps.ts";
import { pocketBets, readPocketBets, readSpotBets, spotBets, writePocketBets, writeSpotBets } from "./wagers.ts";

export const settingId = (form: string, game: GameInfo, key: string) => `${form}.${game.id}.${key}`;

/** Settings that no screen shows, each with the one that says the same in a player's words. */
const SAID_BY: Record<string, string> = { traps: "difficulty", insurance: "actions" };

/** The settings worth asking for: the others only say the same thing again. */
export const askedSettings = (game: GameInfo) => game.settings.filter(({ key }) => !SAID_BY[key]);

/** The settings without which there is no outcome. */
export function outcomeSettings(game: GameInfo) {
  const needed = game.settings.filter(({ role }) => role === "outcome").map(({ key }) => SAID_BY[key] ?? key);
  return game.settings.filter(({ key }) => needed.includes(key));
}

/** Money on pockets or spots is its own stake. */
export const hasStake = (game: GameInfo) => !game.settings.some(({ kind }) => kind === "pockets" || kind === "spots");

/** The board that a list of numbers is tapped on, for the pictures that are one. */
function boardOf(form: string, game: GameInfo, { kind, role, range: [first, last] }: FieldInfo): Board | undefined {
  if (kind !== "numbers") return undefined;
  if (game.picture === "lanes") return { first, last, columns: 5, shift: 1 };
  if (game.picture === "balls") return { first, last, columns: 8 };
  if (game.picture !== "grid") return undefined;
  const tiles = Math.min(Number(typed(settingId(form, game, "tiles")) ?? 25), last + 1);
  return { first, last: tiles - 1, columns: Math.sqrt(tiles), ordered: role !== "claim" };
}

type Control =
  "board" | "choice" | "flag" | "sequence" | "path" | "card" | "cards" | "pockets" | "spots" | "rows" | "text";

/** A kind that has no control of its own is tapped if it is made of words, and else typed. */
function controlOf(form: string, game: GameInfo, field: FieldInfo): Control {
  const own = ["choice", "flag", "path", "card", "cards", "pockets", "spots", "rows"] as const;
  if (boardOf(form, game, field)) return "board";
  return own.find((kind) => kind === field.kind) ?? (field.choices.length > 0 ? "sequence" : "text");
}

const KEYBOARDS: Record<string, "numeric" | "decimal"> = {
  whole: "numeric",
  hundredths: "decimal",
  decimal: "decimal",
};

export function settingInput(form: string, game: GameInfo, field: FieldInfo): Child {
  const { key, kind, choices } = field;
  const id = settingId(form, game, key);
  const wordsFor = (use: string) =>
    firstOf(`${use}.${game.scheme}.${game.id}.${key}`, `${use}.${game.picture}.${key}`, `${use}.setting.${key}`);
  const labels = { label: wordsFor("label") ?? field.label, help: wordsFor("hint") ?? firstOf(`hint.kind.${kind}`) };
  switch (controlOf(form, game, field)) {
    case "board":
      return group(labels, numberBoard(id, boardOf(form, game, field) as Board));
    case "choice":
      return oneOf(
        id,
        labels,
        choices.filter((choice) => choice.id !== "both"),
      );
    case "flag":
      return checkbox(id, labels.label);
    case "sequence":
      return group(labels, sequence(id, choices));
    case "path":
      return group(labels, sequence(id, choices), textInput(`${id}.bucket`, { label: t("bucket") }));
    case "card":
    case "cards":
      return group(labels, cardPicker(id, kind === "cards"));
    case "pockets":
      return pocketBets(id);
    case "spots":
      return group(labels, spotBets(id, choices));
    case "rows":
      return group(labels, rowsBoard(id, field.range[1] + 1));
    case "text":
      return textInput(id, labels, KEYBOARDS[kind]);
  }
}

function readSetting(form: string, game: GameInfo, field: FieldInfo): unknown {
  const id = settingId(form, game, field.key);
  const list = () => draft<string[]>(id, []);
  switch (controlOf(form, game, field)) {
    case "board":
      // Taps on a larger board than the one now chosen are out of sight, so they do not count.
      return draft<number[]>(id, []).filter((number) => number <= (boardOf(form, game, field) as Board).last);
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

function asText(kind: string, value: unknown): string {
  if (!Array.isArray(value)) return String(value);
  if (kind === "zones") return value.map((zone) => [zone].flat().join("-")).join(" ");
  return value.some(Array.isArray) ? JSON.stringify(value) : value.join(" ");
}

/** Puts a record's value into its input. */
export function writeSetting(form: string, game: GameInfo, field: FieldInfo, value: unknown) {
  if (value === undefined || value === null) return;
  const id = settingId(form, game, field.key);
  const list = Array.isArray(value) ? value : [value];
  switch (controlOf(form, game, field)) {
    case "board":
      return setDraft(id, list.map(Number));
    case "rows":
      return setDraft(
        id,
        list.map((row) => [row].flat().map(Number)),
      );
    case "flag":
      return setDraft(id, value === true);
    case "sequence":
      return setDraft(id, field.kind === "flips" ? [...list.join("")] : list.map(String));
    case "path":
      return Array.isArray(value) ? setDraft(id, value.map(String)) : setDraft(`${id}.bucket`, String(value));
    case "card":
    case "cards":
      return setDraft(id, list.map(String));
    case "pockets":
      return writePocketBets(id, list);
    case "spots":
      return writeSpotBets(id, list);
    default:
      return setDraft(id, asText(field.kind, value));
  }
}
