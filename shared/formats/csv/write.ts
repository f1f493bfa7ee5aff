import Papa from 'papaparse';
import { type Cell, FORMULA_START, guardInnerFormulas } from '../common/cell-escapes.ts';
import type { WrittenFile } from '../common/contract.ts';

/** A text that would run as a formula gets an apostrophe in front. The byte-order mark tells Excel that it is UTF-8. */
export function csvFile(rows: Cell[][]): WrittenFile {
  const guarded = rows.map((row) => row.map((cell) => (typeof cell === 'string' ? guardInnerFormulas(cell) : cell)));
  // Some programs also split cells at semicolons and tabs, so a cell that holds one is quoted.
  const quotes = (cell: unknown): boolean => /[;\t]/.test(String(cell));
  const text = Papa.unparse(guarded, { escapeFormulae: FORMULA_START, quotes });
  return { body: `\ufeff${text}\r\n`, type: 'text/csv; charset=utf-8' };
}
