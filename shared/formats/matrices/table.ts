import { LIMITS } from '../../core/limits.ts';
import { at, best, groupBy, isSame, range, share, sum } from '../../core/lists.ts';
import { nameKey } from '../../core/name-key.ts';
import { refuse } from '../../core/problem.ts';
import { treeTextSchema } from '../../games/twenty-questions/contract.ts';
import type { Knowledge } from '../../games/twenty-questions/knowledge.ts';
import { BLANK, CELL_OF, namesOf } from '../../games/twenty-questions/matrix.ts';
import { thingKey } from '../../games/twenty-questions/things.ts';
import words from '../../messages/en/server/formats/matrices.ts';
import { listOf } from '../../messages/lists.ts';
import type { Message } from '../../messages/message.ts';
import { fromExactCell } from '../common/cell-escapes.ts';
import type { Row } from '../common/reading.ts';
import { cellAt, excerpt, filled, isTotal, widthOf } from '../common/rows.ts';
import { isRating, readCell } from './cells.ts';
import { refuseTooMany } from './rows.ts';

// What a sheet's rows say: things down the first column, and questions across the first row.

const MOST_CELLS_NAMED = 20;
const MOST_TITLE_ROWS = 20;

/** As a spreadsheet names it, such as AB12. */
function cellName({ line }: Row, column: number): string {
  const letters = (index: number): string =>
    (index >= 26 ? letters(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
  return letters(column) + line;
}

/** A thing or a question. A line break in its cell only wraps it. */
function labelAt(row: Row, column: number): string {
  const text = fromExactCell(cellAt(row, column)).replace(/\s+/g, ' ').trim();
  const [cell, most] = [cellName(row, column), LIMITS.treeTextLength];
  if (text.length > most) refuse('invalid_file', words.longLabel({ cell, most }));
  return treeTextSchema.safeParse(text).success ? text : refuse('invalid_file', words.badLabel({ cell }));
}

function isAnswered({ cells }: Row): boolean {
  const answers = filled(cells).slice(1);
  return share(answers, (cell) => readCell(cell) !== undefined) >= 0.5;
}

/** The first of the fullest rows before the answers begin. Those above it are titles, and any below it must be things. */
function headerOf(rows: Row[]): Row {
  const top = rows.slice(0, MOST_TITLE_ROWS);
  const above = top.filter((_row, place) => !top.slice(0, place + 1).some(isAnswered));
  const sizeOf = ({ cells }: Row): number => filled(cells.slice(1)).length;
  const [header] = best(above.filter(sizeOf), sizeOf);
  return header ?? refuse('invalid_file', words.noQuestions());
}

/** A line that Markdown draws below a table's headings, or after a block of text. */
function isRule({ cells }: Row): boolean {
  return filled(cells).every((cell) => /^(:?-{3,}:?|`{3})$/.test(cell.trim()));
}

/** Names every cell that is no answer, so that a sheet can be mended in one go. */
function requireAnswers(header: Row, body: Row[], columns: number[]): void {
  const isBad = (row: Row, column: number): boolean => readCell(cellAt(row, column)) === undefined;
  const row = body.find((one) => columns.some((column) => isBad(one, column)));
  const column = row && columns.find((one) => isBad(row, one));
  if (!row || column === undefined) return;
  const first = { cell: cellName(row, column), text: excerpt(cellAt(row, column)) };
  if (body.length > 2 && share(body, (one) => isBad(one, column)) > 0.5) {
    refuse('invalid_file', words.badColumn({ ...first, heading: excerpt(cellAt(header, column)) }));
  }
  const [, ...others] = body.flatMap((one) =>
    columns.flatMap((place) => (isBad(one, place) ? cellName(one, place) : [])),
  );
  const cells = listOf(others.slice(0, MOST_CELLS_NAMED)) + (others.length > MOST_CELLS_NAMED ? '…' : '');
  refuse('invalid_file', others.length > 0 ? words.badCells({ ...first, cells }) : words.badCell(first));
}

function averageOf(cells: number[]): number {
  const known = cells.filter((cell) => cell !== BLANK);
  return known.length === 0 ? BLANK : Math.round(sum(known) / known.length);
}

/** Two things may share one of several names and still differ, so both are kept. */
function warnOfSharedNames(things: Knowledge['things'], warn: (message: Message) => void): void {
  const named = things.flatMap(({ name }) => [...new Set(namesOf(name).map(thingKey))].map((key) => ({ key, name })));
  for (const [one, other] of groupBy(named, ({ key }) => key).values()) {
    if (one && other) warn(words.sharedName({ one: one.name, other: other.name }));
  }
}

export function readRows(all: Row[], warn: (message: Message) => void): Knowledge {
  const header = headerOf(all);
  const below = all.filter((row) => row.line > header.line && !isSame(row.cells, header.cells) && !isRule(row));
  const totals = below.slice(-1).filter((row) => isTotal(row) && !filled(row.cells).slice(1).every(isRating));
  for (const { line } of totals) warn(words.totalLeftOut({ row: line }));
  const body = below.filter((row) => !totals.includes(row));
  if (body.length === 0) refuse('invalid_file', words.noThings());

  const first = Math.min(...body.map(({ cells }) => cells.findIndex((cell) => cell.trim())));
  const width = Math.max(...[header, ...body].map(widthOf));
  const asked = range(width).filter((column) => column > first && cellAt(header, column));
  if (asked.length === 0) refuse('invalid_file', words.noQuestions());
  if (asked.length > LIMITS.matrixQuestions) refuseTooMany('questions');
  if (body.length > LIMITS.matrixThings) refuseTooMany('things');
  const unheaded = range(width).filter((column) => column > first && !asked.includes(column));
  for (const row of body) {
    const stray = unheaded.find((column) => cellAt(row, column));
    if (stray !== undefined) refuse('invalid_file', words.noQuestion({ cell: cellName(row, stray) }));
    if (!cellAt(row, first)) refuse('invalid_file', words.noThing({ cell: cellName(row, first) }));
  }

  requireAnswers(header, body, asked);

  // What is written twice is held once, with the average of its cells.
  const questions = [...groupBy(asked, (column) => nameKey(labelAt(header, column))).values()];
  for (const columns of questions.filter(({ length }) => length > 1)) {
    const [one = '', other = ''] = columns.map((column) => cellName(header, column));
    warn(words.twice({ text: labelAt(header, at(columns, 0)), one, other }));
  }
  const things = [...groupBy(body, (row) => thingKey(labelAt(row, first))).values()].map((rows) => {
    const name = labelAt(at(rows, 0), first);
    const cells = questions.map((columns) =>
      averageOf(rows.flatMap((row) => columns.map((column) => readCell(cellAt(row, column)) ?? BLANK))),
    );
    const [one = '', other] = rows.map((row) => cellName(row, first));
    if (other) warn(words.twice({ text: name, one, other }));
    if (cells.every((cell) => cell === BLANK)) warn(words.unrated({ text: name, cell: one }));
    return { name, cells };
  });
  warnOfSharedNames(things, warn);
  const has = (test: (cell: number) => boolean): boolean => things.some(({ cells }) => cells.some(test));
  if (has((cell) => cell === BLANK) && !has((cell) => cell < CELL_OF.unsure)) warn(words.neverNo());
  return { questions: questions.map((columns) => labelAt(header, at(columns, 0))), things };
}
