// In the worker: reads files piece by piece into one audit.
import { type FaircheckError, type HistoryReport, HistoryVerifier, type Options, verifyHistory } from "faircheck";
import { askForPiece } from "../pieces.ts";
import type { Advice } from "../report/failure.ts";
import type { OnProgress } from "../worker.ts";
import { adviceOnHistory } from "./failures.ts";

export interface Audited {
  report: HistoryReport;
  /** Only for a history that failed. */
  advice?: Advice;
  /** The files that a problem's `file` counts. */
  names: string[];
  /** The files that hold no bet, such as the archive of a day with none. */
  empty: string[];
}

const PIECE = 4 << 20;
/** A file with no bet is no longer than a header. */
const LONGEST_EMPTY = 4 << 10;

interface Chosen {
  name: string;
  size: number;
  /** Its place among the files. */
  place: number;
}

async function bytesOf({ place }: Chosen, from: number) {
  const piece = await askForPiece({ file: place, from, to: from + PIECE });
  if (!piece) throw { code: "FileUnreadable", field: "input" };
  return piece;
}

async function isEmpty(file: Chosen) {
  if (file.size > LONGEST_EMPTY) return false;
  try {
    verifyHistory(await bytesOf(file, 0));
    return false;
  } catch (error) {
    return (error as FaircheckError).code === "NoRecord";
  }
}

export async function auditFiles(onProgress: OnProgress, given: File[], options: Options): Promise<Audited> {
  const chosen = given.map(({ name, size }, place) => ({ name, size, place }));
  const withBets: Chosen[] = [];
  for (const file of chosen) if (!(await isEmpty(file))) withBets.push(file);
  const files = withBets.length > 0 ? withBets : chosen;
  const verifier = new HistoryVerifier({ ...options, onProgress });
  const total = files.reduce((sum, file) => sum + file.size, 0);
  let done = 0;
  for (const file of files) {
    try {
      for (let from = 0; from < file.size; from += PIECE) {
        const piece = await bytesOf(file, from);
        done += piece.byteLength;
        onProgress(done, total, verifier.push(piece));
      }
      if (file !== files.at(-1)) verifier.nextFile();
    } catch (error) {
      throw Object.assign(error as object, { file: file.name });
    }
  }
  const namesOf = (files: Chosen[]) => files.map((file) => file.name);
  const empty = chosen.filter((file) => !files.includes(file));
  const report = finish(verifier, files);
  const advice = report.verdict === "failed" ? adviceOnHistory(report, options) : undefined;
  return { report, advice, names: namesOf(files), empty: namesOf(empty) };
}

/** Finishing also ends the last file, which may turn out to hold no row. */
function finish(verifier: HistoryVerifier, files: Chosen[]) {
  try {
    return verifier.finish();
  } catch (error) {
    throw Object.assign(error as object, (error as FaircheckError).code === "NoRecord" && { file: files.at(-1)?.name });
  }
}
