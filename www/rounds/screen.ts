// What one screen of rounds remembers. Each has its own, so that Back finds an earlier one as it was left.
import type { ColumnMatch, Options, SameBet } from "faircheck";
import type { Fields } from "../forms/common.ts";
import { keepDrafts } from "../storage/drafts.ts";
import { Work } from "../work.ts";

export interface RoundsContext {
  /** The language, and what the player has saved. */
  known(): Options;
  /** Opens the Check form on a bet. */
  checkBet(record: Fields): void;
}

let opened = 0;

export class Screen {
  /** The name of its drafts, and the start of its ids. */
  readonly form = `rounds${++opened}`;
  /** Draws again everything that follows from the inputs. */
  refresh = () => {};

  newestFirst = false;
  /** The nonce that the player came from or jumped to. */
  marked?: bigint;
  /** The first row showing, for as long as the list is the one that `list` describes. */
  page?: { list: string; first: bigint };
  hasAskedSameBet = false;

  readonly found = new Work<Uint32Array>("found", () => this.refresh());
  readonly sameBet = new Work<SameBet>("same-bet", () => this.refresh());
  readonly column = new Work<ColumnMatch>("column", () => this.refresh());
  readonly csv = new Work<void>("rounds-csv", () => this.refresh());

  /** `given` is what the screen was opened with. */
  constructor(
    readonly given: Fields,
    readonly context: RoundsContext,
  ) {
    keepDrafts(this.form, false);
  }

  id = (key: string) => `${this.form}.${key}`;
}
