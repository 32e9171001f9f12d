// What to say of an action that the engine or storage may refuse.
import type { Child } from "../dom.ts";
import { StorageFailure } from "../storage/store.ts";
import { t } from "../words/index.ts";
import { note } from "./index.ts";

export const failure = (error: unknown) =>
  note("warn", error instanceof StorageFailure ? t("storageFailed") : (error as Error).message);

/** Runs something that the engine or storage may refuse, and shows the refusal in its place. */
export function attempt(action: () => Child): Child {
  try {
    return action();
  } catch (error) {
    return failure(error);
  }
}

/** What came of an action. It is kept as a function, so that it outlives a redraw and follows the language. */
export type Said = () => Child;

/** Does something now, and returns what to say of it: its own words, or why it was refused. */
export function act(action: () => Said | undefined): Said | undefined {
  try {
    return action();
  } catch (error) {
    return () => failure(error);
  }
}
