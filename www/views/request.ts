// One thing that the player asked to have checked.
import type { Options } from "faircheck";
import { button, row } from "../parts.ts";
import { knowledge } from "../storage/receipts.ts";
import type { Stated } from "../storage/shelves.ts";
import { t } from "../words/index.ts";

export interface Request {
  text: string;
  /** Only the player's own input is stored. A saved check is shown again, and stored only if the player changes it. */
  source: "own" | "saved" | "imported" | "sample" | "link";
  stated?: Stated;
  /** What the player added because the record lacked it. */
  added?: Options;
}

/** Runs a changed request in place of this one. */
export type Retry = (changes: Partial<Request>) => void;

export function optionsFor({ stated, added }: Request): Options {
  const known = knowledge();
  return { ...known, ...added, ...stated, serverSeeds: [...(known.serverSeeds ?? []), ...(added?.serverSeeds ?? [])] };
}

export const takeBack = (request: Request, retry: Retry) =>
  request.stated && row(button(t("takeBack"), () => retry({ stated: undefined }), { class: "quiet" }));
