/** A nonce or game number from 0 to 2^64 − 1: a safe integer, a bigint or a string of digits. */
export type Whole = number | bigint | string;
/** A nonce or game number in a report: a number while that is exact, and a string of digits beyond. */
export type Serial = number | string;
/** An amount or multiplier. Text keeps every digit. */
export type Decimal = number | bigint | string;

export type Verdict = "verified" | "unproven" | "mismatch" | "failed";
export type PairOutcome = number | number[] | number[][] | string | string[];
/** Null for a crash point that the game's hash alone does not decide. */
export type Outcome = PairOutcome | TableOutcome | null;
/** Text, or bytes in UTF-8. */
export type HistoryInput = string | ArrayBuffer | ArrayBufferView;

/** What every function throws on input that it cannot read. */
export interface FaircheckError extends Error {
  /** A stable name for the kind of fault. */
  code: string;
  /** The argument or key at fault, as a path such as `seats[1].seed`. */
  field: string;
  /** For a history with no readable row, what is wrong with the first. */
  cause?: FaircheckError;
}

/** A commit that the player saved. Times are ISO 8601. */
export interface Receipt {
  scheme: Scheme;
  commit: string;
  savedAt: string;
  game?: GameId;
  gameNo?: Whole;
  seat?: Whole;
  clientSeed?: string;
  /** The last bet already played when it was saved. */
  lastNonce?: Whole;
  /** The player's word that nothing had been played on the pair. */
  fresh?: boolean;
  /** The player's word that something had been. Without `lastNonce`, only a bet's time can then put it later. */
  hadBets?: boolean;
  /** The commit that this one was announced to succeed. */
  follows?: string;
  /** When the player first saw its seed revealed. */
  revealedAt?: string;
}

/** What the player knew beforehand. */
export interface Options {
  /** Kept before the game, for this game. A seed that does not open it fails. */
  commit?: string;
  /** The seed that the player sent. A record with another fails. */
  clientSeed?: string;
  /** The player's RHR seat. */
  seat?: Whole;
  /** The RHR game whose seed `verifyReveal` is given. */
  gameNo?: Whole;
  /** Everything that the player has saved. The engine picks. */
  receipts?: readonly Receipt[];
  /** Revealed seeds, for records that hold only a hash. For crash bets that hold none, the hash of a later game. */
  serverSeeds?: readonly string[];
  /** More of those, remembered from before. A history does not report the ones that fit no row. */
  rememberedSeeds?: readonly string[];
  /** The commit in a link. It is only the sender's word, and neither verifies nor fails a game. */
  senderCommit?: string;
  /** The record came from a form, so that a failure may be a slip. */
  typed?: boolean;
  /** "I compared every value with the casino's screen, and this is my casino." */
  confirmed?: boolean;
  /** Throw `LongWalk` rather than walk a hash chain past the next checkpoint, so that a worker can do it. */
  quick?: boolean;
  /** Told how far long work has come. It must not call the engine. */
  onProgress?: (done: number, total: number) => void;
  /** The scheme of records that do not settle their own. */
  scheme?: Scheme;
  /** A game's name alone does not imply a scheme: such a record throws on `scheme`. */
  askScheme?: boolean;
  /** The game of records that name none. */
  game?: GameId;
  lang?: "en" | "ru";
}

/** Money on some pockets, or on one spot. */
export interface WagerRecord {
  pockets?: readonly number[];
  spot?: string;
  amount: Decimal;
}

export interface CommonRecord {
  serverSeed?: string;
  serverSeedHash?: string;
  /** Another name for `serverSeedHash`. It is never taken as the player's own commit. */
  commit?: string;
  playedAt?: string;
  stake?: Decimal;
  payout?: Decimal;
  currency?: string;
  decimals?: number;
  maxWin?: Decimal;
}

export interface PairRecord extends CommonRecord, BetSettings {
  scheme?: PairScheme;
  game?: GameId;
  clientSeed: string;
  nonce: Whole;
  result?: Decimal | readonly number[] | readonly string[] | readonly (readonly number[])[];
}

export interface SeatRecord {
  seat: number;
  /** Hex, or empty if none arrived. An aborted game may lack it. */
  seed?: string;
  name?: string;
  paid?: Decimal;
}

export interface RoundRecord {
  startSeat?: number;
  bullet?: number;
  out?: number;
  actions?: readonly { seat: number; action: "click" | "pass" | "bang" }[];
}

export interface TableRecord extends CommonRecord {
  scheme?: TableScheme;
  gameNo: Whole;
  seats: readonly SeatRecord[];
  rounds?: readonly RoundRecord[];
  feeBps?: number;
  split?: "equal";
  aborted?: boolean;
}

export interface ChainRecord extends CommonRecord {
  scheme?: ChainScheme;
  game?: "crash";
  /** It may be left out beside `gameNo` and `salt`, if a later hash is known. */
  gameHash?: string;
  gameNo?: Whole;
  salt?: string;
  result?: Decimal;
  /** The automatic cash-out. */
  target?: Decimal;
  ending?: "busted" | "autocashout";
  /** A cash-out by hand. */
  stoppedAt?: Decimal;
}

export type GameRecord = PairRecord | TableRecord | ChainRecord;
/** A record as the engine writes it back. */
export type CleanRecord =
  | (PairRecord & { scheme: PairScheme })
  | (TableRecord & { scheme: TableScheme })
  | (ChainRecord & { scheme: ChainScheme });
/** One of Housebets' own answers, parsed. */
export type OperatorAnswer = { game: object } | { fairness: object } | { history: readonly object[] };

export interface RoundsQuery extends BetSettings {
  scheme?: PairScheme;
  game?: GameId;
  serverSeed: string;
  /** A seed that opens it is whole, whatever it looks like. */
  serverSeedHash?: string;
  clientSeed: string;
  from: Whole;
  to: Whole;
  /** For `sameBet`. */
  stake?: Decimal;
  decimals?: number;
}
