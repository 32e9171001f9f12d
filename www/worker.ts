// The engine's long jobs, off the main thread. `background.ts` is the page's end of this.
import {
  type FaircheckError,
  initSync,
  matchColumn,
  type Options,
  type RoundsQuery,
  sameBet,
  verifyGame,
} from "faircheck";
import { auditFiles } from "./history/job.ts";
import { findRounds, roundsCsv } from "./rounds/jobs.ts";

/** `rows` is given while a history is still being read. */
export type OnProgress = (done: number, total: number, rows?: number) => void;

/** Each job takes a way to tell its progress, and then the caller's arguments. */
const JOBS = {
  verifyGame: (onProgress: OnProgress, record: Parameters<typeof verifyGame>[0], options: Options) =>
    verifyGame(record, { ...options, onProgress }),
  sameBet: (onProgress: OnProgress, query: RoundsQuery, options: Options) => sameBet(query, { ...options, onProgress }),
  matchColumn: (_: OnProgress, query: RoundsQuery, column: string, options: Options) =>
    matchColumn(query, column, options),
  auditFiles,
  findRounds,
  roundsCsv,
};

export type Jobs = typeof JOBS;

export type Order = { engine: ArrayBuffer } | { name: keyof Jobs; args: unknown[] };

/** An error's own properties, which do not survive a message between threads. */
export interface Fault extends Pick<FaircheckError, "message" | "code" | "field"> {
  cause?: Fault;
  /** The name of the file at fault. */
  file?: string;
}

export type News = { progress: Parameters<OnProgress> } | { value: unknown } | { fault: Fault };

const tell = (news: News) => postMessage(news);

function faultOf({ message, code, field, file, cause }: Fault): Fault {
  return { message, code, field, file, cause: cause && faultOf(cause) };
}

self.onmessage = async ({ data: order }: MessageEvent<Order>) => {
  try {
    if ("engine" in order) return void initSync({ module: order.engine });
    const job = JOBS[order.name] as (onProgress: OnProgress, ...args: unknown[]) => unknown;
    tell({ value: await job((...progress) => tell({ progress }), ...order.args) });
  } catch (error) {
    tell({ fault: faultOf(error as Fault) });
  }
};
