import { best, share } from '../../core/lists.ts';
import words from '../../messages/en/server/formats/tables.ts';
import { checkCount, MOST_COLUMNS } from '../common/bounds.ts';
import type { Row, Sheet, Warning } from '../common/reading.ts';
import { commonest, filled, isFull, widthOf } from '../common/rows.ts';
import { splitRows } from '../csv/read.ts';
import { findHeader, headingsOf, isComplete } from './headings.ts';
import { isExample } from './template.ts';

const USUAL = ['\t', ';', '|', ','];
/** These also occur in prose, so they count only in a table with known headings or several columns. */
const UNUSUAL = ['||', '::', '~', '^', '#', '$', '@', ':', ' - ', '  ', ' '];
const HEAD = 40_000;
/** A comma before a space or between digits is most likely part of the text. */
const FIRST_MARK = /[\t|]|;(?! )|(?<!\d),(?! )|,(?![ \d])/;

function scoreOf(head: string, separator: string): number {
  const { rows: all, strays } = splitRows(head, separator);
  const rows = all.filter(({ cells }) => cells.length <= MOST_COLUMNS);
  const width = commonest(rows.filter(isFull).map(({ cells }) => cells.length));
  if (width < 2) return 0;
  const header = findHeader(rows);
  const isUsual = USUAL.includes(separator);
  const body = rows.filter(({ line }) => line >= (header?.line ?? 0));
  const even = body.filter(({ cells }) => cells.length === width).length / (body.length + strays.length);
  const known = header ? headingsOf(header) : [];
  if (isComplete(known) && (isUsual || (even > 0.8 && header?.cells.length === width))) {
    return 2 + even + known.filter(({ meaning }) => meaning).length / 10;
  }
  if (!isUsual) return width > 3 && even > 0.8 && rows.length > 1 && separator.trim() ? even - 0.3 : 0;
  const lines = head.split('\n').filter((line) => line.includes(separator));
  const leads = separator === '\t' ? 1.2 : share(lines, (line) => FIRST_MARK.exec(line)?.[0] === separator);
  // A grid, or questions with more and fewer choices, has rows of many widths.
  const spread = Math.max(even, share(body, ({ cells }) => cells.length > 1) - (leads > 0.8 ? 0.2 : 0.6));
  const isProse = leads < 0.2 && width < 4 && !/[?\d]/.test(head);
  return spread < 0.5 || isProse ? 0 : spread + leads * 0.3 + Math.min(width, 6) / 30;
}

export const isUnusual = (separator: string): boolean => UNUSUAL.includes(separator);

/** What parts the cells, or undefined if the text is no table. */
export function findSeparator(text: string): string | undefined {
  const head = text.length > HEAD ? text.slice(0, text.lastIndexOf('\n', HEAD) + 1 || HEAD) : text;
  const scores = [...USUAL, ...UNUSUAL].map((separator) => ({
    separator,
    score: head.includes(separator) ? scoreOf(head, separator) : 0,
  }));
  const [top] = best(scores, ({ score }) => score);
  return top?.score ? top.separator : undefined;
}

export interface Table extends Sheet {
  /** For text, where a separator that should have been quoted can give a row too many cells. */
  separator?: string;
  /** The rows that were left out before the columns were looked at. */
  faults?: Warning[];
}

export function splitSheet(text: string, chosen?: string): Table | undefined {
  const [hint = '', hinted] = /^"?sep=(.)"?[,;\t]*(?=\n)/i.exec(text) ?? [];
  const rest = text.slice(hint.length);
  const separator = chosen?.replace(/^(?:\\t|tab)$/i, '\t') ?? hinted ?? findSeparator(rest);
  if (!separator) return undefined;
  const { rows, strays } = splitRows(rest, separator);
  return { name: '', rows, separator, faults: strays.map((line) => ({ line, message: words.strayQuote() })) };
}

/** A CSV file that a spreadsheet opened with the wrong separator has each whole line in one cell. */
function unpacked(table: Table): Table {
  if (table.rows.some(isFull)) return table;
  let line = 1;
  const lines = table.rows.map((row) => {
    const gap = '\n'.repeat(Math.max(0, row.line - line));
    line = row.line;
    return gap + (filled(row.cells)[0] ?? '').replaceAll('\n', ' ');
  });
  const split = splitSheet(lines.join(''));
  return split ? { ...split, name: table.name, faults: [...(table.faults ?? []), ...(split.faults ?? [])] } : table;
}

/** A row that holds only its own number, or only the dashes that Markdown draws below its headings. */
function isBlank({ cells }: Row): boolean {
  const texts = filled(cells).map((cell) => cell.trim());
  return (
    texts.every((text) => /^:?[-=]{3,}:?$/.test(text)) || (texts.length === 1 && /^\d+[.)]?$/.test(texts[0] ?? ''))
  );
}

/** The table with only the rows that may hold something, and within the bounds that keep reading it quick. */
export function trimmed(sheet: Table): Table {
  const table = unpacked(sheet);
  const faults = [...(table.faults ?? [])];
  let count = 0;
  const rows = table.rows.flatMap((row) => {
    if (isBlank(row) || isExample(row)) return [];
    checkCount('rows', ++count);
    if (row.cells.length <= MOST_COLUMNS) return row;
    if (widthOf(row) <= MOST_COLUMNS) return { ...row, cells: row.cells.slice(0, MOST_COLUMNS) };
    faults.push({ line: row.line, message: words.tooWide({ most: MOST_COLUMNS }) });
    return [];
  });
  return { ...table, rows, faults };
}
