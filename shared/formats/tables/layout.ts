import { range, share } from '../../core/lists.ts';
import words from '../../messages/en/server/formats/tables.ts';
import type { ImportOptions, TablePreview } from '../common/contract.ts';
import type { FormatName, Row } from '../common/reading.ts';
import { cellAt, columnOf, commonest, filled, folded, isAsked, isFull, sampleOf, widthOf } from '../common/rows.ts';
import { isBoardValue } from './cells.ts';
import { findHeader, type Heading, headingsOf } from './headings.ts';
import { type Roles, rolesFromCells, rolesFromHeadings } from './roles.ts';

export interface Layout extends Roles {
  header: Row | undefined;
  headings: Heading[];
  /** The rows above the header. */
  preamble: Row[];
  body: Row[];
  sample: Row[];
  /** How many cells a row should have. One with more has a separator that should have been quoted. */
  width: number;
  /** The product whose template this is. */
  template: FormatName | undefined;
}

const TEMPLATES: [name: FormatName, headings: RegExp][] = [
  ['kahoot', /question - max \d+ char|\|answer ?4\|time\|correct$/],
  ['blooket', /question #\|question text\|answer 1/],
  ['quizizz', /question text\|question type\|option 1/],
];
const INSTRUCTION = /^text of the question|\(required\)$|^(?:enter|type|write|put) (?:the|your) question/i;

/** A heading row again, as on a second page, or the row of help that a template has below it. */
function isHeadingOrHelp(row: Row, header: Row, place: number): boolean {
  if (place < 2 && row.cells.some((cell) => INSTRUCTION.test(cell.trim()))) return true;
  return isFull(row) && row.cells.every((cell, column) => !cell.trim() || cell.trim() === cellAt(header, column));
}

/** Headings in a language we do not know: the first row has a word where the rest have amounts, letters or questions. */
function unknownHeader([first, ...others]: Row[]): Row | undefined {
  if (!first || others.length < 2 || first.cells.some((cell) => /[?\d]/.test(cell) || cell.length > 25))
    return undefined;
  const tests = [isBoardValue, isAsked, (cell: string): boolean => /^[a-f\d]$/i.test(cell)];
  const differs = (cell: string, column: number): boolean =>
    /^\S{2,}$/.test(cell.trim()) && tests.some((test) => share(columnOf(others, column), test) > 0.9);
  return first.cells.some(differs) ? first : undefined;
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
  if (header === undefined) return findHeader(rows) ?? unknownHeader(sampleOf(rows.filter(isFull)));
  return header === 0 ? undefined : (rows.find(({ line }) => line === header) ?? { line: header, cells: [] });
}

/** Where the table's header is and what its columns hold. Only `delimited` rows can have too many cells. */
export function layOut(rows: Row[], options: ImportOptions, delimited: boolean): Layout {
  const header = chosenHeader(rows, options);
  const below = rows.filter(({ line }) => line > (header?.line ?? 0));
  const body = header ? below.filter((row, place) => !isHeadingOrHelp(row, header, place)) : below;
  const full = sampleOf(body.filter(isFull));
  const usual = commonest(full.map(({ cells }) => cells.length));
  const outgrown = delimited && header && share(full, (row) => widthOf(row) > header.cells.length) > 0.5;
  const widest = Math.max(0, header?.cells.length ?? 0, ...full.map(widthOf));
  const width = !delimited ? widest : header && !outgrown ? header.cells.length : usual;
  const sample = full.filter((row) => widthOf(row) <= width);
  const cells = range(width).map((column) => cellAt(header, column));
  const headings = headingsOf({ line: 0, cells });
  const named = !outgrown && headings.some(({ meaning }) => meaning) && findHeader([{ line: 0, cells }]);
  const found = named ? rolesFromHeadings(headings, sample) : rolesFromCells(sample, width);
  if (header && !named && areAllClues(sample, width)) found.roles.fill('ignore').fill('text', 0, 1);
  if (header && !named && options.header === undefined) found.guesses.unshift(words.headingLine({ line: header.line }));
  const { columns } = options;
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
    preamble: rows.slice(0, rows.length - below.length).filter((row) => row !== header),
    body,
    sample,
    width: Math.max(width, columns?.length ?? 0),
    template: TEMPLATES.find(([, pattern]) => pattern.test(names))?.[0],
  };
}

export function previewOf({ header, roles, sample }: Layout): TablePreview {
  const columns = roles.map((role, column) => ({
    heading: cellAt(header, column).slice(0, 200),
    role,
    samples: columnOf(sample, column)
      .slice(0, 3)
      .map((cell) => cell.slice(0, 200)),
  }));
  return { header: header?.line ?? 0, columns };
}
