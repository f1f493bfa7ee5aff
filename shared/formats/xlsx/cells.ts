import { LIMITS } from '../../core/limits.ts';
import { inScript, type Script } from '../../core/scripts.ts';
import { unescapeOffice } from '../common/cell-escapes.ts';
import type { Row } from '../common/reading.ts';
import { type Attributes, elements, type Visitor, walk } from '../files/xml.ts';
import { refuseLarge } from '../files/zip.ts';
import type { ShowNumber } from './number-formats.ts';

/** No table of questions is wider. Cells further to the right are ignored. */
const MOST_COLUMNS = 200;
const MOST_CELLS = LIMITS.packQuestions * MOST_COLUMNS;
const MOST_FILLED = LIMITS.packQuestions * 30;
const MOST_WITH_MERGED = 2 * MOST_FILLED;
const MOST_ROWS = LIMITS.packQuestions * 5;

/** What a workbook's sheets share. */
export interface Book {
  strings: string[];
  showNumber: ShowNumber;
  /** Checked against the limits while reading. A small file can grow huge: many cells may share one long string. */
  used: { rows: number; cells: number; filled: number; letters: number };
}

const ALIGNMENTS = new Map<string | undefined, Script>([
  ['superscript', 'sup'],
  ['subscript', 'sub'],
]);

interface TextRuns extends Required<Visitor> {
  /** What has been gathered since the last call. */
  take(): string;
}

function aligned(text: string, script: Script | undefined): string {
  return script ? text.replace(/\S+/g, (word) => inScript(script, word)) : text;
}

/** Gathers a cell's value, or its text, which comes in a run for each change of font. */
function textRuns(): TextRuns {
  let gathered = '';
  let script: Script | undefined;
  return {
    open(name, { val }) {
      if (name === 'vertAlign') script = ALIGNMENTS.get(val);
    },
    close(name, text, parent) {
      // `rPh` holds a pronunciation guide, which is not part of the text.
      if (name === 'v' || (name === 't' && parent !== 'rPh')) gathered += aligned(text, script);
      if (name === 'r') script = undefined;
    },
    take() {
      const text = gathered;
      gathered = '';
      return text;
    },
  };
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
export function sheetRows(xml: string, book: Book): Row[] {
  const rows: Row[] = [];
  let row: Row = { line: 0, cells: [] };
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

/** Tells each row what the merged cells that reach down into it say. */
export function withMerges(rows: Row[], xml: string, { used }: Book): Row[] {
  const start = xml.search(/<(?:\w{1,20}:)?mergeCells\b/);
  if (start < 0) return rows;
  const places = new Map(rows.map(({ line }, place) => [line, place]));
  for (const { ref = '' } of elements(xml.slice(start), 'mergeCell')) {
    const [, letters = '', top, bottom] = /^([A-Z]{1,2})(\d+):[A-Z]+(\d+)$/.exec(ref) ?? [];
    const [first = -1, column] = [places.get(Number(top)), columnOf(letters) ?? -1];
    const text = rows[first]?.cells[column];
    for (let place = first + 1; text; place++) {
      const row = rows[place];
      if (!row || row.line > Number(bottom)) break;
      used.letters += text.length;
      if (++used.filled > MOST_WITH_MERGED || used.letters > LIMITS.unzippedBytes) refuseLarge();
      row.merged = (row.merged ?? new Map()).set(column, text);
    }
  }
  return rows;
}
