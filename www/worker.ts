// Audits a history off the main thread. Cancelling is ending the worker.
import { type FaircheckError, type HistoryReport, HistoryVerifier, initSync, type Options } from "faircheck";

export interface Job {
  engine: ArrayBuffer;
  file: Blob;
  options: Options;
}

export type News = { rows: number; bytes: number } | { report: HistoryReport } | { error: string };

const PIECE = 4 << 20;
const tell = (news: News) => postMessage(news);

self.onmessage = async ({ data: { engine, file, options } }: MessageEvent<Job>) => {
  try {
    initSync({ module: engine });
    const verifier = new HistoryVerifier(options);
    const read = (from: number) => file.slice(from, from + PIECE).arrayBuffer();
    // The next piece is fetched while this one is checked.
    for (let bytes = 0, next = read(0); bytes < file.size; ) {
      const piece = await next;
      bytes += PIECE;
      next = read(bytes);
      tell({ rows: verifier.push(piece), bytes });
    }
    tell({ report: verifier.finish() });
  } catch (error) {
    tell({ error: (error as FaircheckError).message });
  }
};
