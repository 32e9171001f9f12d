// In the worker: goes through a whole range of rounds, to filter them or to write them out.
import { type Options, type RoundsQuery, type ShownRound, showRounds } from "faircheck";
import { csvRows, serialCell, UTF8_MARK } from "../csv.ts";
import type { OnProgress } from "../worker.ts";

/** Bounds on a result that is one number, or the parts that a list must hold. */
export type Filter = { least: number; most: number } | { parts: string[] };

const AT_A_TIME = 5000;

/** The last number in it, which for a path is the bucket. */
const numberIn = (shown: string) => Number(shown.match(/[\d.]+(?=\D*$)/)?.[0]);

function passes({ shown, outcome }: ShownRound, filter?: Filter) {
  if (!filter) return true;
  if ("least" in filter) return numberIn(shown) >= filter.least && numberIn(shown) <= filter.most;
  const items = shown.toUpperCase().split(/[,;]? /);
  // The start of a card is its rank, but the start of a number is another number.
  const isNumbers = typeof [outcome].flat(2)[0] === "number";
  return filter.parts.every((part) => items.some((item) => (isNumbers ? item === part : item.startsWith(part))));
}

function* pieces(onProgress: OnProgress, query: RoundsQuery, options: Options) {
  const first = BigInt(query.from);
  const total = Number(BigInt(query.to) - first) + 1;
  for (let done = 0; done < total; done += AT_A_TIME) {
    onProgress(done, total);
    const [from, to] = [done, Math.min(done + AT_A_TIME, total) - 1].map((offset) => first + BigInt(offset));
    yield { done, rounds: showRounds({ ...query, from, to }, options) };
  }
}

/** How far into the range each round that passes is, ascending. */
export function findRounds(onProgress: OnProgress, query: RoundsQuery, filter: Filter, options: Options) {
  const offsets: number[] = [];
  for (const { done, rounds } of pieces(onProgress, query, options)) {
    for (const [place, round] of rounds.entries()) if (passes(round, filter)) offsets.push(done + place);
  }
  return Uint32Array.from(offsets);
}

interface Listing {
  filter?: Filter;
  newestFirst: boolean;
}

export function roundsCsv(onProgress: OnProgress, query: RoundsQuery, listing: Listing, options: Options) {
  const inOrder = <T>(list: T[]) => (listing.newestFirst ? list.reverse() : list);
  const parts: string[] = [];
  for (const { rounds } of pieces(onProgress, query, options)) {
    const kept = inOrder(rounds.filter((round) => passes(round, listing.filter)));
    // Without its ×, a multiplier is a number that a spreadsheet can sort.
    parts.push(csvRows(kept.map(({ nonce, shown }) => [serialCell(nonce), shown.replace("×", "")])));
  }
  return UTF8_MARK + csvRows([["nonce", "result"]]) + inOrder(parts).join("");
}
