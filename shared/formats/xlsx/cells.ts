import { LIMITS } from '../../core/limits.ts';
import { unescapeOffice } from '../common/cell-escapes.ts';
import type { ShowNumber } from './number-formats.ts';
import { textRuns } from './runs.ts';
import { refuseLarge } from './unzip.ts';
import { type Attributes, walk } from './walk.ts';

/** No table of questions is wider. A stray cell further out is left there. */
const MOST_COLUMNS = 200;
const MOST_CELLS = LIMITS.packQuestions * MOST_COLUMNS;
const MOST_FILLED = LIMITS.packQuestions * 30;
const MOST_ROWS = LIMITS.packQuestions * 5;

export interface SheetRow {
  line: number;
  cells: string[];
}

/** What a workbook's sheets share. */
export interface Book {
  strings: string[];
  showNumber: ShowNumber;
  /** Counted as they are read, since many cells may name one long string, and a far cell pads its row. */
  used: { rows: number; cells: number; filled: number; letters: number };
}

function decoded(text: string): string {
  return unescapeOffice(text).replace(/\r\n?/g, '\n').normalize('NFC');
}

export function sharedStrings(xml: string): string[] {
  const strings: string[] = [];
  const runs = textRuns();
  walk(xml, {
    open: runs.open,
    close(name, text, parent) {
      runs.close(name, text, parent);
      if (name === 'si' && strings.push(decoded(runs.take())) > MOST_FILLED) refuseLarge();
    },
  });
  return strings;
}

function columnOf(reference = ''): number | undefined {
  const letters = /^[A-Z]{1,4}/.exec(reference.toUpperCase())?.[0];
  return letters ? [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1 : undefined;
}

function shown(value: string, { t: type = 'n', s: style = '0' }: Attributes, book: Book): string {
  if (type === 's') return book.strings[Number(value)] ?? '';
  if (type === 'e') return '';
  if (type === 'b') return /^(1|true)$/i.test(value) ? 'TRUE' : 'FALSE';
  if (type === 'd') return value.replace(/T00:00:00(\.0+)?Z?$/, '');
  return type === 'n' && Number.isFinite(Number(value))
    ? book.showNumber(Number(value), Number(style))
    : decoded(value);
}

/** The rows that hold something. A formula gives the result that was saved with it, and an error nothing. */
export function sheetRows(xml: string, book: Book): SheetRow[] {
  const rows: SheetRow[] = [];
  let row: SheetRow = { line: 0, cells: [] };
  let [column, cell]: [number, Attributes] = [-1, {}];
  const runs = textRuns();

  function place(value: string): void {
    if (!value || column >= MOST_COLUMNS) return;
    if (++book.used.filled > MOST_FILLED) refuseLarge();
    const text = shown(value, cell, book);
    book.used.cells += Math.max(1, column + 1 - row.cells.length);
    book.used.letters += text.length;
    if (book.used.cells > MOST_CELLS || book.used.letters > LIMITS.unzippedBytes) refuseLarge();
    while (row.cells.length < column) row.cells.push('');
    if (text) row.cells[column] = text;
  }

  walk(xml, {
    open(name, attributes, parent) {
      runs.open(name, attributes, parent);
      if (name === 'row' && parent === 'sheetData') {
        row = { line: /^[1-9]\d{0,8}$/.test(attributes.r ?? '') ? Number(attributes.r) : row.line + 1, cells: [] };
        column = -1;
      }
      if (name === 'c') [column, cell] = [columnOf(attributes.r) ?? column + 1, attributes];
    },
    close(name, text, parent) {
      runs.close(name, text, parent);
      if (name === 'c') place(runs.take());
      if (name !== 'row' || parent !== 'sheetData' || !row.cells.some(Boolean)) return;
      if (++book.used.rows > MOST_ROWS) refuseLarge();
      rows.push(row);
    },
  });
  return rows;
}
