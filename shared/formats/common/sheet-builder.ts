import { LIMITS } from '../../core/limits.ts';
import { inScript, type Script } from '../../core/scripts.ts';
import { letterCounter, refuseLarge } from '../files/zip.ts';
import { checkCount, MOST_COLUMNS } from './bounds.ts';
import type { Row, Sheet } from './reading.ts';

/** With the empty cells between those that are filled. */
const MOST_CELLS = LIMITS.packQuestions * MOST_COLUMNS;
const MOST_SHEETS = 1000;
/** What Excel holds. It is far too long for a question, so nothing that could be used is cut off. */
const LONGEST_CELL = 32_767;

/** A run of a cell's text, raised or lowered as its font is. */
export function aligned(text: string, script: Script | undefined): string {
  return script ? text.replace(/\S+/g, (word) => inScript(script, word)) : text;
}

export interface Merge {
  column: number;
  top: number;
  bottom: number;
}

/**
 * Makes a spreadsheet's sheets of its cells, which come row by row. It checks the limits as it goes, since a small
 * file can grow huge: many cells may share one long text, or be one cell repeated.
 */
export class SheetBuilder {
  readonly sheets: Sheet[] = [];
  /** How many columns are read. */
  readonly width: number;
  #rows: Row[] = [];
  #places = new Map<number, number>();
  readonly #used = { rows: 0, cells: 0, values: 0 };
  readonly #countLetters = letterCounter();

  constructor(width: number) {
    this.width = width;
  }

  startSheet(name: string): void {
    this.#rows = [];
    this.#places = new Map();
    if (this.sheets.push({ name, rows: this.#rows }) > MOST_SHEETS) refuseLarge();
  }

  put(line: number, column: number, text: string): void {
    if (!text || column >= this.width) return;
    this.#count(text);
    const { cells } = this.#rowAt(line);
    this.#used.cells += Math.max(1, column + 1 - cells.length);
    if (this.#used.cells > MOST_CELLS) refuseLarge();
    while (cells.length < column) cells.push('');
    cells[column] = text.slice(0, LONGEST_CELL);
  }

  /** Tells each row what a merged cell that reaches down into it says. The sheet's cells must all have been put. */
  merge({ column, top, bottom }: Merge): void {
    const first = this.#places.get(top) ?? -1;
    const text = this.#rows[first]?.cells[column];
    for (let place = first + 1; text; place++) {
      const row = this.#rows[place];
      if (!row || row.line > bottom) break;
      this.#count(text);
      row.merged = (row.merged ?? new Map()).set(column, text);
    }
  }

  #rowAt(line: number): Row {
    const last = this.#rows.at(-1);
    if (last?.line === line) return last;
    checkCount('rows', ++this.#used.rows);
    const row = { line, cells: [] };
    this.#places.set(line, this.#rows.push(row) - 1);
    return row;
  }

  #count(text: string): void {
    checkCount('values', ++this.#used.values);
    this.#countLetters(text);
  }
}
