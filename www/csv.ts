// A history's results as CSV.
import type { HistoryReport } from "faircheck";

type Cell = string | number | null | undefined;

/** Quoted, and led by an apostrophe where a spreadsheet would otherwise run the text as a formula. */
const cell = (value: Cell) =>
  `"${String(value ?? "")
    .replace(/^(?=\s*[=+\-@＝＋－＠]|[\t\r\n])/, "'")
    .replaceAll('"', '""')}"`;

export function resultsCsv({ verdict, headline, counts, totals, problems, pairs }: HistoryReport): string {
  const rows: Cell[][] = [
    ["kind", "line", "nonce", "lastNonce", "serverSeedHash", "clientSeed", "value", "message"],
    ["verdict", "", "", "", "", "", verdict, headline],
    ...Object.entries(counts).map(([name, count]) => [`rows ${name}`, "", "", "", "", "", count, ""]),
    ...Object.entries(totals).map(([name, total]) => [`total ${name}`, "", "", "", "", "", total, ""]),
    ...problems.map(({ kind, line, nonce, record, message }) => {
      const clientSeed = record && "clientSeed" in record ? record.clientSeed : "";
      return [kind, line, nonce, "", record?.serverSeedHash ?? record?.commit, clientSeed, "", message];
    }),
    ...pairs.flatMap(({ serverSeedHash, clientSeed, gaps, missed }) => [
      ...gaps.map(([first, last]) => ["gap", "", first, last, serverSeedHash, clientSeed, "", ""]),
      ...missed.map(({ nonce, shown }) => ["missed", "", nonce, "", serverSeedHash, clientSeed, shown, ""]),
    ]),
  ];
  // The byte-order mark is how Excel knows UTF-8.
  return `\ufeff${rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("")}`;
}
