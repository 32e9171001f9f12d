// What the player has put on the Check tab. The form's own values are in the drafts.
import type { Pasted } from "faircheck";
import { BET } from "../forms/bet.ts";
import type { Fields } from "../forms/common.ts";
import type { Said } from "../parts/said.ts";
import { clearDrafts, draftsUnder, keepDrafts, setDraft } from "../storage/drafts.ts";
import type { Stated } from "../storage/shelves.ts";

export interface Desk {
  /** What the box holds. */
  text: string;
  source: "own" | "sample" | "link" | "saved" | "imported";
  /** Someone else's bet: nothing is stored, and no saved hash is consulted. */
  isStrangers: boolean;
  /** The text that filled the form, and what was read from it. It is checked itself until the form is edited. */
  original?: { text: string; record: Fields; typed: boolean };
  /** Pasted seeds, which may name hashes worth saving. */
  seeds?: Extract<Pasted, { kind: "seeds" }>;
  /** Files that are audited as a history, in place of the form. */
  files?: File[];
  /** The text was typed, and is read only when the player asks. */
  isUnread?: boolean;
  /** Why the box's text could not be used. */
  unreadable?: Said;
  /** The hash that the player says was kept for this bet. */
  stated?: Stated;
  senderCommit?: string;
  confirmed?: boolean;
  /** The player asked for the answer, so a missing value is worth pointing at. */
  asked?: boolean;
  /** What came of the last attempt to store something. */
  said?: Said;
}

export let desk: Desk = { text: "", source: "own", isStrangers: false };

export const isMine = () => !desk.isStrangers && desk.source !== "sample";

export function setDesk(next: Desk) {
  desk = next;
  keepDrafts(BET, isMine());
}

/** The box holds this text, and nothing in it waits to be read. */
export function boxWasRead(text: string, unreadable?: Said) {
  Object.assign(desk, { text, unreadable, isUnread: false });
}

/** Copies the desk and the form, and gives the function that puts them back. */
export function snapshot() {
  const [copy, drafts] = [{ ...desk }, draftsUnder(`${BET}.`)];
  return () => {
    setDesk(copy);
    clearDrafts(`${BET}.`);
    for (const [id, value] of drafts) setDraft(id, value);
  };
}
