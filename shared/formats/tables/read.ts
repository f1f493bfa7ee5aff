import { share, sum } from '../../core/lists.ts';
import words from '../../messages/en/server/formats/tables.ts';
import { checkCount } from '../common/bounds.ts';
import type { ImportOptions } from '../common/contract.ts';
import type { Reading, Row, TextReader } from '../common/reading.ts';
import { roundNumber, settleRounds } from '../common/rounds.ts';
import { excerpt, isAsked } from '../common/rows.ts';
import { settleBoard } from './board.ts';
import { roundIn } from './cells.ts';
import { previewOf } from './doubts.ts';
import { readGrid } from './grid.ts';
import { findHeader, headingsOf, isComplete } from './headings.ts';
import { layOut } from './layout.ts';
import { readOwnTable } from './own.ts';
import { readRows } from './rows.ts';
import { findSeparator, isUnusual, splitSheet, type Table, trimmed } from './sheet.ts';

const MOST_SHEETS = 100;
const UNNAMED = /^(?:sheet|tabelle|hoja|feuil(?:le)?|table|questions?) ?\d*$/i;
const EXAMPLES = /^(?:example|sample)s?(?: sheet)?$/i;

interface Read {
  table: Table;
  reading: Reading;
}

/** The last two rows of a long sheet are not looked at, since a board's final question may have headings of its own. */
export function hasHeadings({ rows }: Table): boolean {
  const header = findHeader(rows.length > 8 ? rows.slice(0, -2) : rows);
  return header !== undefined && isComplete(headingsOf(header));
}

const isCorrected = ({ columns, header }: ImportOptions): boolean => columns !== undefined || header !== undefined;

function readTable(table: Table, options: ImportOptions, sheets: number): Read {
  const layout = layOut(table, options, sheets);
  const own = isCorrected(options) ? undefined : readOwnTable(table.rows);
  return { table, reading: own ? { ...own, table: previewOf(layout) } : readRows(layout) };
}

/** The sheets one below the other, each under its name, since a grid's answers may be on a sheet of their own. */
function stacked(tables: Table[]): Row[] {
  return tables.flatMap(({ name, rows }) => (name ? [{ line: 0, cells: [name] }, ...rows] : rows));
}

/** The sheets to use. If some plainly hold questions, the others (scores, instructions) are left out. */
function withQuestions(reads: Read[]): Read[] {
  const all = reads.filter(({ reading }) => reading.drafts.length > 0);
  const sure = all.filter(({ reading }) => !reading.doubt);
  const some = sure.length > 0 ? sure : all;
  const isPlain = ({ table, reading }: Read): boolean =>
    share(reading.drafts, ({ text = '', choices }) => choices || isAsked(text)) > 0.5 || hasHeadings(table);
  const plain = reads.filter(isPlain);
  if (plain.length === 0) return some.length > 0 ? some : reads.slice(0, 1);
  const used = plain.filter((read) => some.includes(read));
  return used.length > 0 ? used : plain.slice(0, 1);
}

/** A correction is made in the preview of the first sheet, and holds for each that has the same headings. */
function corrected(reads: Read[], options: ImportOptions): Read[] {
  const headings = (read: Read | undefined): string => `${read?.reading.table?.columns.map(({ heading }) => heading)}`;
  return reads.map((read) =>
    headings(read) === headings(reads[0]) ? readTable(read.table, options, reads.length) : read,
  );
}

function merged(reads: Read[]): Reading {
  const several = reads.length > 1;
  const found = reads.flatMap(({ table: { name }, reading }) => {
    if (!several || UNNAMED.test(name)) return reading.drafts;
    const isRound = name.length > 2 && (roundIn(name) ?? roundNumber(name)) !== undefined;
    return reading.drafts.map((draft) =>
      draft.category
        ? { ...draft, roundName: draft.roundName ?? (isRound && !draft.round ? name : undefined) }
        : { ...draft, category: name },
    );
  });
  const warnings = reads.flatMap(({ table: { name, faults = [] }, reading }) =>
    [...reading.warnings, ...faults].map((warning) => (several ? { ...warning, sheet: excerpt(name) } : warning)),
  );
  const drafts = settleRounds(found, roundIn, warnings);
  const verbatim = reads.every(({ reading }) => reading.verbatim);
  const guesses = several ? [words.sheetsRead({ count: reads.length })] : [];
  if (!verbatim) settleBoard(drafts, guesses);
  const notes = guesses.map((message) => ({ message }));
  return { format: 'table', ...reads[0]?.reading, drafts, warnings: [...notes, ...warnings], verbatim };
}

/** The questions in the sheets of a workbook, or in the one sheet that delimited text makes. */
export function readSheets(sheets: Table[], options: ImportOptions): Reading {
  const all = sheets.map(trimmed).filter(({ rows, faults }) => rows.length > 0 || faults?.length);
  checkCount('rows', sum(all.map(({ rows }) => rows.length)));
  // A template may show how it is filled in on a sheet of its own.
  const own = all.filter(({ name }) => !EXAMPLES.test(name));
  const tables = (own.length < all.length && own.some(hasHeadings) ? own : all).slice(0, MOST_SHEETS);
  const grid = isCorrected(options) ? undefined : readGrid(stacked(tables));
  if (grid && !tables.some(hasHeadings))
    return { ...grid, warnings: [...grid.warnings, ...tables.flatMap(({ faults = [] }) => faults)] };

  const isAlone = tables.length === 1;
  const used = withQuestions(tables.map((table) => readTable(table, isAlone ? options : {}, tables.length)));
  const reading = merged(isCorrected(options) && !isAlone ? corrected(used, options) : used);
  const unused = all.filter((table) => !used.some((read) => read.table === table));
  const skipped = unused.map(({ name }) => ({
    message: (EXAMPLES.test(name) ? words.examplesLeftOut : words.sheetLeftOut)({ sheet: excerpt(name) }),
  }));
  return { ...reading, warnings: [...reading.warnings, ...skipped] };
}

/** CSV, TSV, pasted cells, and tables with any other separator. */
export const readDelimited: TextReader = (text, options) => {
  const sheet = splitSheet(text, options.separator);
  return sheet && readSheets([sheet], options);
};

/** A table parted by "~" or "#", which would pass for flashcards if its third column were not noticed first. */
export const readOddlyDelimited: TextReader = (text, options) => {
  const separator = options.separator ?? findSeparator(text);
  const reading = separator && isUnusual(separator) ? readDelimited(text, { ...options, separator }) : undefined;
  const { header, columns = [] } = reading?.table ?? {};
  return columns.some(({ role }) => role === 'correct') || (header && columns.length > 2) ? reading : undefined;
};
