// A history's results as CSV.
import type { HistoryReport, PairReport, Problem, Totals } from "faircheck";
import { type Cell, csvRows, seedCell, serialCell, UTF8_MARK } from "../csv.ts";
import { t } from "../words/index.ts";
import { isOneGame } from "./pairs.ts";

const COLUMNS = [
  "kind",
  "file",
  "line",
  "nonce",
  "lastNonce",
  "serverSeedHash",
  "clientSeed",
  "currency",
  "value",
  "message",
] as const;

type Row = Partial<Record<(typeof COLUMNS)[number], Cell>>;

const totalRows = ({ currency, byCurrency: _, ...sums }: Totals): Row[] =>
  Object.entries(sums).map(([name, value]) => ({ kind: `total ${name}`, currency, value }));

function problemRow({ kind, file, line, nonce, record, message, doubts }: Problem, names: string[]): Row {
  return {
    kind,
    file: names[file],
    line,
    nonce: serialCell(nonce),
    serverSeedHash: seedCell(record?.serverSeedHash ?? record?.commit),
    clientSeed: seedCell(record && "clientSeed" in record ? record.clientSeed : ""),
    message: [message, ...doubts.map((doubt) => doubt.message)].join(" "),
  };
}

function pairRows(pair: PairReport): Row[] {
  const seeds = { serverSeedHash: seedCell(pair.serverSeedHash), clientSeed: seedCell(pair.clientSeed) };
  const span = ([first, last]: PairReport["gaps"][number]) => ({
    nonce: serialCell(first),
    lastNonce: serialCell(last),
  });
  const assumes = (gap: number) => t("gapAssumes", { settings: JSON.stringify(pair.gapSettings[gap]) });
  return [
    { kind: "pair", ...span([pair.first, pair.last]), ...seeds, value: pair.bets },
    ...pair.gaps.map((gap, place) => ({
      kind: "gap",
      ...span(gap),
      ...seeds,
      message: isOneGame(pair) ? assumes(place) : t("anyGame"),
    })),
    ...pair.missed.map(({ nonce, shown }) => ({ kind: "missed", nonce: serialCell(nonce), ...seeds, value: shown })),
  ];
}

/** A row for each list of which the report holds only the start. */
function cutShort({ counts, problems, pairs, gapCount }: HistoryReport): Row[] {
  const gaps = pairs.flatMap((pair) => pair.gaps);
  const missed = pairs.reduce((sum, pair) => sum + pair.missed.length, 0);
  const revealedGaps = pairs.flatMap((pair) => (pair.serverSeed && isOneGame(pair) ? pair.gaps : []));
  const missing = revealedGaps.reduce((sum, [first, last]) => sum + BigInt(last) - BigInt(first) + 1n, 0n);
  const lists: [string, number, number | bigint][] = [
    ["problems", problems.length, counts.failed + counts.mismatch + counts.unreadable],
    ["gaps", gaps.length, gapCount],
    ["missed", missed, missing],
  ];
  return lists
    .filter(([, listed, all]) => listed < all)
    .map(([name, listed, all]) => ({ kind: `cut short: ${name}`, message: t("cutShort", { listed, all: `${all}` }) }));
}

/** `names` are those of the files. */
export function resultsCsv(report: HistoryReport, names: string[] = []): string {
  const { verdict, headline, counts, totals, problems, pairs, doubts, notices, unproven, unusedSeeds } = report;
  const said = Object.entries({ doubt: doubts, notice: notices, unproven });
  const rows: Row[] = [
    { kind: "verdict", value: verdict, message: headline },
    ...cutShort(report),
    ...Object.entries(counts).map(([name, value]) => ({ kind: `rows ${name}`, value })),
    ...said.flatMap(([kind, list]) => list.map(({ rows, message }) => ({ kind, value: rows, message }))),
    ...unusedSeeds.map(({ message }) => ({ kind: "unused seed", message })),
    ...totals.byCurrency.flatMap(totalRows),
    ...problems.map((problem) => problemRow(problem, names)),
    ...pairs.flatMap(pairRows),
  ];
  return UTF8_MARK + csvRows([[...COLUMNS], ...rows.map((row) => COLUMNS.map((column) => row[column]))]);
}
