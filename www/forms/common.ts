// The inputs that several forms share.
import type { Child } from "../dom.ts";
import { fold } from "../parts/index.ts";
import { setDraft } from "../storage/drafts.ts";
import { firstOf, t, type WordKey } from "../words/index.ts";
import { type InputKind, textInput, typed } from "./inputs.ts";

/** A record, or part of one, in the engine's flat keys. */
export type Fields = Record<string, unknown>;

/** An input whose label, and its hint and placeholder if it has them, are under its key. */
export const keyedInput = (form: string, key: WordKey, kind?: InputKind, empty = firstOf(`empty.${key}`)) =>
  textInput(`${form}.${key}`, { label: t(key), help: firstOf(`hint.${key}`), empty }, kind);

export const readKeys = (form: string, keys: string[]) =>
  Object.fromEntries(keys.map((key) => [key, typed(`${form}.${key}`)]));

export function writeKeys(form: string, keys: string[], record: Fields) {
  for (const key of keys) setDraft(`${form}.${key}`, record[key]?.toString());
}

/** A fold that starts open if any of these inputs is filled in, so that nothing counts unseen. */
export function foldOfInputs(id: string, title: string, inputIds: string[], inputs: Child) {
  const details = fold(id, title, inputs);
  details.open ||= inputIds.some(typed);
  return details;
}
