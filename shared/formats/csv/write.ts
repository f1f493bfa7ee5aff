import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';
import { FORMULA_START, guardInnerFormulas } from '../common/cell-escapes.ts';
import { type Cell, type SheetToWrite, workbookParts } from '../xlsx/write.ts';

export type { Cell, SheetToWrite };

export const CSV_TYPE = 'text/csv; charset=utf-8';
export const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';

/** A text that would run as a formula gets an apostrophe in front. The byte-order mark tells Excel that it is UTF-8. */
export function writeCsv(rows: Cell[][]): string {
  const guarded = rows.map((row) => row.map((cell) => (typeof cell === 'string' ? guardInnerFormulas(cell) : cell)));
  // Some programs also part cells at these.
  const quotes = (cell: unknown): boolean => /[;\t]/.test(String(cell));
  return `\ufeff${Papa.unparse(guarded, { escapeFormulae: FORMULA_START, quotes })}\r\n`;
}

/** Each sheet's first row is its headings. Texts are stored as text, so none runs as a formula or turns into a date. */
export function writeXlsx(sheets: SheetToWrite[]): Uint8Array<ArrayBuffer> {
  const files = Object.entries(workbookParts(sheets)).map(([path, xml]) => [path, strToU8(DECLARATION + xml)]);
  return new Uint8Array(zipSync(Object.fromEntries(files), { mtime: '2000-01-01T12:00:00' }));
}
