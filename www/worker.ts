// The engine's long jobs, off the main thread. `background.ts` is the page's end of this.
import {
  earlierGames,
  type FaircheckError,
  initSync,
  makeLink,
  matchColumn,
  type Options,
  type RoundsQuery,
  sameBet,
  textReport,
  verifyGame,
} from "faircheck";
import { auditFiles } from "./history/job.ts";
import { pieceArrived, type Wanted } from "./pieces.ts";
import { findRounds, roundsCsv } from "./rounds/jobs.ts";

/** `rowsRead` is given while a history is still being read. */
export type OnProgress = (done: number, total: number, rowsRead?: number) => void;

type Game = Parameters<typeof verifyGame>[0];

/** Each job takes a way to tell its progress, and then the caller's arguments. */
const JOBS = {
  verifyGame: (onProgress: OnProgress, game: Game, options: Options) => verifyGame(game, { ...options, onProgress }),
  textReport: (onProgress: OnProgress, game: Game, options: Options) => textReport(game, { ...options, onProgress }),
  makeLink: (onProgress: OnProgress, game: Game, options: Options) => makeLink(game, { ...options, onProgress }),
  earlierGames: (onProgress: OnProgress, game: Game, count: number, options: Options) =>
    earlierGames(game, count, { ...options, onProgress }),
  sameBet: (onProgress: OnProgress, query: RoundsQuery, options: Options) => sameBet(query, { ...options, onProgress }),
  matchColumn: (onProgress: OnProgress, query: RoundsQuery, column: string, options: Options) =>
    matchColumn(query, column, { ...options, onProgress }),
  auditFiles,
  findRounds,
  roundsCsv,
};

export type Jobs = typeof JOBS;

export type Order = { engine: ArrayBuffer } | { piece: ArrayBuffer | null } | { name: keyof Jobs; args: unknown[] };

/** An error's own properties, which do not survive a message between threads. */
export interface Fault extends Pick<FaircheckError, "message" | "code" | "field"> {
  cause?: Fault;
  /** The name of the file at fault. */
  file?: string;
}

export type News = { progress: Parameters<OnProgress> } | { wanted: Wanted } | { value: unknown } | { fault: Fault };

const tell = (news: News) => postMessage(news);

function faultOf({ message, code, field, file, cause }: Fault): Fault {
  return { message, code, field, file, cause: cause && faultOf(cause) };
}

self.onmessage = async ({ data: order }: MessageEvent<Order>) => {
  try {
    if ("engine" in order) return void initSync({ module: order.engine });
    if ("piece" in order) return pieceArrived(order.piece);
    const job = JOBS[order.name] as (onProgress: OnProgress, ...args: unknown[]) => unknown;
    tell({ value: await job((...progress) => tell({ progress }), ...order.args) });
  } catch (error) {
    tell({ fault: faultOf(error as Fault) });
  }
};
