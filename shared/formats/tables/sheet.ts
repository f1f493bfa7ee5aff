import { LIMITS } from '../../core/limits.ts';
import { refuse } from '../../core/problem.ts';
import fileWords from '../../messages/en/server/formats/files.ts';
import words from '../../messages/en/server/formats/tables.ts';
import type { Row, Sheet, Warning } from '../common/reading.ts';
import { filled, isFull, widthOf } from '../common/rows.ts';
import { splitRows } from '../csv/read.ts';
import { findSeparator, MOST_COLUMNS } from './separator.ts';

export interface Table extends Sheet {
  /** It came from text, where a separator that should have been quoted can give a row too many cells. */
  delimited?: boolean;
  /** The rows that were left out before the columns were looked at. */
  faults?: Warning[];
}

export function splitSheet(text: string, chosen?: string): Table | undefined {
  const [hint = '', hinted] = /^"?sep=(.)"?[,;\t]*(?=\n)/i.exec(text) ?? [];
  const rest = text.slice(hint.length);
  const separator = chosen?.replace(/^(?:\\t|tab)$/i, '\t') ?? hinted ?? findSeparator(rest);
  if (!separator) return undefined;
  const { rows, strays } = splitRows(rest, separator);
  return { name: '', rows, delimited: true, faults: strays.map((line) => ({ line, message: words.strayQuote() })) };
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
  const rows = table.rows.flatMap((row) => {
    if (isBlank(row)) return [];
    if (widthOf(row) <= MOST_COLUMNS) return { ...row, cells: row.cells.slice(0, MOST_COLUMNS) };
    faults.push({ line: row.line, message: words.tooWide({ most: MOST_COLUMNS }) });
    return [];
  });
  if (rows.length > 3 * LIMITS.packQuestions) {
    refuse('too_large', fileWords.tooManyQuestions({ most: LIMITS.packQuestions }));
  }
  return { ...table, rows, faults };
}
