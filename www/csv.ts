// Tables for a spreadsheet.

export type Cell = string | number | boolean | null | undefined;

/** The byte-order mark is how Excel knows UTF-8. */
export const UTF8_MARK = "\ufeff";

/** Quoted, and led by an apostrophe where a spreadsheet would otherwise run the text as a formula. */
const cell = (value: Cell) =>
  `"${String(value ?? "")
    .replace(/^(?=\s*[=+\-@＝＋－＠]|[\t\r\n])/, "'")
    .replaceAll('"', '""')}"`;

export const csvRows = (rows: Cell[][]) => rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("");

/** A seed that a spreadsheet would take for a number or a date, and so alter, is led by an apostrophe too. */
export const seedCell = (seed?: string | null) => (seed && /^[\d\s.,:/%e+-]+$/i.test(seed) ? `'${seed}` : seed);

/** A spreadsheet keeps 15 digits of a number. */
export const serialCell = (serial: number | string | null) => (String(serial).length > 15 ? `'${serial}` : serial);
