import { range, share } from '../../core/lists.ts';
import words from '../../messages/en/server/formats/tables.ts';
import type { ImportOptions } from '../common/contract.ts';
import type { FormatName, Row } from '../common/reading.ts';
import { cellAt, columnOf, commonest, filled, folded, isAsked, isFull, sampleOf, widthOf } from '../common/rows.ts';
import { markDoubt } from './doubts.ts';
import { findHeader, type Heading, headingsOf } from './headings.ts';
import { type Roles, rolesFromCells, rolesFromHeadings } from './roles.ts';
import { isUnlike } from './shapes.ts';
import type { Table } from './sheet.ts';

export interface Layout extends Roles {
  header: Row | undefined;
  headings: Heading[];
  /** The rows above the header. */
  preamble: Row[];
  body: Row[];
  sample: Row[];
  /** How many cells a row should have. One with more has a separator that should have been quoted. */
  width: number;
  separator: string | undefined;
  /** The product whose template this is. */
  template: FormatName | undefined;
}

const TEMPLATES: [name: FormatName, headings: RegExp][] = [
  ['kahoot', /question - max \d+ char|\|answer ?4\|time\|correct$/],
  ['blooket', /question #\|question text\|answer 1/],
  ['quizizz', /question text\|question type\|option 1/],
];
/** How many rows the columns are guessed from, in all the sheets of a workbook together. */
const GUESSED_ROWS = 1000;
const INSTRUCTION = /^text of the question|\(required\)$|^(?:enter|type|write|put) (?:the|your) question/i;

/** A heading row again, as on a second page, or the row of help that a template has below it. */
function isHeadingOrHelp(row: Row, header: Row, place: number): boolean {
  if (place < 2 && row.cells.some((cell) => INSTRUCTION.test(cell.trim()))) return true;
  return isFull(row) && row.cells.every((cell, column) => !cell.trim() || cell.trim() === cellAt(header, column));
}

/** Headings in a language we do not know. A title above them fills far fewer cells than the rows do. */
function unknownHeader(rows: Row[]): Row | undefined {
  const usual = commonest(sampleOf(rows).map(({ cells }) => filled(cells).length));
  const start = rows.findIndex(({ cells }) => filled(cells).length > usual / 2);
  const first = rows[start];
  return first && isUnlike(first, rows.slice(start + 1)) ? first : undefined;
}

/** Mends a row whose last cell holds the separator. Only the pieces of that cell then start with a space. */
function rejoined(row: Row, width: number, separator: string): Row {
  if (width < 2 || widthOf(row) <= width) return row;
  const cells = row.cells.slice(0, widthOf(row));
  const isPiece = (cell: string, place: number): boolean => place === 0 || cell.startsWith(' ') === place >= width;
  if (!/^ \S+ $/.test(separator) && !cells.every(isPiece)) return row;
  return { ...row, cells: [...cells.slice(0, width - 1), cells.slice(width - 1).join(separator)] };
}

/** A board of clues without their answers: sentences in every column, and not just one column that asks. */
function areAllClues(sample: Row[], width: number): boolean {
  const columns = range(width).map((column) => columnOf(sample, column));
  const isSentence = (cell: string): boolean => cell.split(' ').length > 4;
  const asking = columns.map((cells) => share(cells, isAsked) > 0.5);
  const isQuestionFirst = asking.lastIndexOf(true) === 0;
  return width > 3 && !isQuestionFirst && columns.every((cells) => share(cells, isSentence) > 0.7);
}

function chosenHeader(rows: Row[], { header }: ImportOptions): Row | undefined {
  if (header === undefined) return findHeader(rows) ?? unknownHeader(rows.filter(isFull));
  return header === 0 ? undefined : (rows.find(({ line }) => line === header) ?? { line: header, cells: [] });
}

/** Where the table's header is and what its columns hold. `sheets` is how many tables share the guessing. */
export function layOut({ rows, separator }: Table, options: ImportOptions, sheets = 1): Layout {
  const { columns } = options;
  const header = chosenHeader(rows, options);
  const below = rows.filter(({ line }) => line > (header?.line ?? 0));
  const stated = header?.cells.length ?? columns?.length ?? 0;
  const body = below
    .filter((row, place) => !header || !isHeadingOrHelp(row, header, place))
    .map((row) => (separator ? rejoined(row, stated, separator) : row));
  const full = sampleOf(body.filter(isFull));
  const usual = commonest(full.map(({ cells }) => cells.length));
  const outgrown = separator && header && share(full, (row) => widthOf(row) > header.cells.length) > 0.5;
  const widest = Math.max(0, header?.cells.length ?? 0, ...full.map(widthOf));
  const width = !separator ? widest : header && !outgrown ? header.cells.length : usual;
  const sample = full.filter((row) => widthOf(row) <= width);
  const cells = range(width).map((column) => cellAt(header, column));
  const headings = headingsOf({ line: 0, cells });
  const named = !outgrown && headings.some(({ meaning }) => meaning) && findHeader([{ line: 0, cells }]);
  const tried = sampleOf(sample, Math.ceil(GUESSED_ROWS / sheets));
  const found = named ? rolesFromHeadings(headings, sample) : rolesFromCells(tried, width);
  if (header && !named && areAllClues(sample, width)) found.roles.fill('ignore').fill('text', 0, 1);
  if (header && !named && options.header === undefined) found.guesses.unshift(words.headingLine({ line: header.line }));
  const preamble = rows.slice(0, rows.length - below.length).filter((row) => row !== header);
  // Far down a text, a line may have the words of headings by chance.
  found.guessed ||= preamble.length > 8;
  if (separator && (!header || preamble.length > 8) && !found.roles.includes('correct')) {
    found.doubt = markDoubt(rows, separator) ?? found.doubt;
  }
  const chosen = columns && {
    roles: range(Math.max(width, columns.length)).map((column) => columns[column] ?? 'ignore'),
    guesses: [],
    twoSided: !columns.includes('choice'),
  };
  const names = folded(filled(cells).join('|'));
  return {
    ...(chosen ?? found),
    header,
    headings,
    preamble,
    body,
    sample,
    separator,
    width: Math.max(width, columns?.length ?? 0),
    template: TEMPLATES.find(([, pattern]) => pattern.test(names))?.[0],
  };
}
