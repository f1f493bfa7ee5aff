import Papa from 'papaparse';
import { checkCount, linesOf } from '../common/bounds.ts';
import type { Row } from '../common/reading.ts';
import { filled } from '../common/rows.ts';

export interface Split {
  rows: Row[];
  /** The lines that were left out because a quotation mark opens a cell and nothing closes it. */
  strays: number[];
}

/** How far to look for the end of a typed row. A file with very many stray quotes would make that slow, so it stops. */
const MOST_TYPED_LINES = 20;
const MOST_STRAYS = 500;

/** A cell wrapped in quotes, whatever was done about those inside it. `"Emma" or "It"` is not one. */
const WRAPPED = /^"(?:(?:[^"]|"")*|[^"]*[ \\]".*)"$/s;

/**
 * A line typed by hand, whose quotes are not CSV's: `"Emma" is by whom?`, or a space before an opening quote.
 * A cell that starts with a quote runs on until its quotes pair up. Undefined if they never do.
 */
function typedCells(line: string, separator: string): string[] | undefined {
  const cells: string[] = [];
  let isOpen = false;
  for (const piece of line.split(separator)) {
    // Another cell's opening quote must not close this one.
    if (isOpen && /^ *(?:"")*"[^"]/.test(piece)) return undefined;
    const isOdd = piece.split('"').length % 2 === 0;
    cells.push(isOpen ? cells.pop() + separator + piece : piece);
    isOpen = isOpen ? !isOdd : isOdd && /^ *"/.test(piece);
  }
  // A stray quote can pair up with a later row's, but the cell of several lines between them is then not wrapped.
  if (isOpen || cells.some((cell) => cell.includes('\n') && !WRAPPED.test(cell.trim()))) return undefined;
  const unwrapped = (cell: string): string => cell.slice(1, -1).replace(/\\?""|\\"/g, '"');
  return cells.map((cell) => (WRAPPED.test(cell.trim()) ? unwrapped(cell.trim()) : cell));
}

/** The parser takes the quotes of `a, "b, c"` for text. Had they been meant as text, the record would double them. */
function hasSpaceBeforeQuote(cells: string[], record: string): boolean {
  const spaced = cells.find((cell) => /^ +"/.test(cell));
  return spaced !== undefined && !record.includes(spaced.replaceAll('"', '""'));
}

/** Two stray quotes can pass for one cell of several lines, but then each line is a whole row by itself. */
function areWholeRows(lines: string[], cells: string[], separator: string, width: number): boolean {
  if (lines.length < 2 || width < 2 || lines.length + width < 5) return false;
  const holdsRow = (cell: string): boolean => cell.includes('\n') && cell.split(separator).length >= width;
  if (cells.length === width && !cells.some(holdsRow)) return false;
  return lines.every((line) => line.split(separator).length === width);
}

/** The fewest of these lines that make a typed row. It takes more than one only if a quoted cell has a line break. */
function typedRow(lines: string[], separator: string, width = 0): { cells: string[]; source: string[] } | undefined {
  for (let count = 1; count <= lines.length; count++) {
    const source = lines.slice(0, count);
    const cells = typedCells(source.join('\n'), separator);
    if (cells) return areWholeRows(source, cells, separator, width || cells.length) ? undefined : { cells, source };
  }
  return undefined;
}

/**
 * The rows of delimited text, without its blank lines. One wrong quote would swallow the rows after it, so the parser
 * is stopped there, and started again on the next line.
 */
export function splitRows(text: string, separator: string): Split {
  const lines = linesOf(text);
  const { rows, strays }: Split = { rows: [], strays: [] };
  let [line, offset, values] = [1, 0, 0];

  function add(cells: string[] | undefined, source: string[]): void {
    const used = filled(cells ?? []).length;
    if (!cells) strays.push(line);
    else if (used > 0) rows.push({ line, cells });
    values += used;
    checkCount('values', values);
    checkCount('rows', rows.length + strays.length);
    line += source.length;
    for (const { length } of source) offset += length + 1;
  }

  // Each restart may read far ahead, so their total is limited. Beyond it, every line is read as typed by hand.
  let allowance = 2 * text.length + 100_000;
  while (offset < text.length) {
    const start = offset;
    let isStray = false;
    const step = ({ data: cells, errors, meta }: Papa.ParseStepResult<string[]>, parser: Papa.Parser): void => {
      const record = text.slice(offset, start + meta.cursor).replace(/\n$/, '');
      const source = record.split('\n');
      const isTyped = errors.length > 0 || hasSpaceBeforeQuote(cells, record);
      isStray = !isTyped && areWholeRows(source, cells, separator, (rows.at(-1)?.cells ?? cells).length);
      if (isTyped || isStray) {
        allowance -= Math.max(record.length, text.length / 100);
        parser.abort();
      } else add(cells, source);
    };
    if (allowance > 0) Papa.parse(text.slice(start), { delimiter: separator, newline: '\n', fastMode: false, step });
    if (offset >= text.length) break;
    const ahead = lines.slice(line - 1, line - 1 + (strays.length < MOST_STRAYS ? MOST_TYPED_LINES : 1));
    const typed = isStray ? undefined : typedRow(ahead, separator, rows.at(-1)?.cells.length);
    add(typed?.cells, typed?.source ?? ahead.slice(0, 1));
  }
  return { rows, strays };
}
