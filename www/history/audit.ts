// What every part of a history's view is given.
import type { Options } from "faircheck";
import type { RoundsContext } from "../rounds/screen.ts";
import type { Audited } from "./job.ts";

export interface AuditContext extends RoundsContext {
  /** False for someone else's bets, of which nothing is stored. */
  isMine: boolean;
}

export interface Audit extends Audited {
  /** Those that gave the report. */
  options: Options;
  context: AuditContext;
  /** Audits the files again with what the player has added. */
  again(): void;
  /** The same, on the player's word that every value was compared. */
  confirm(): void;
}
