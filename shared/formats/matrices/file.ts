import { LIMITS } from '../../core/limits.ts';
import { at, best, groupBy, isSame, range, share, sum } from '../../core/lists.ts';
import { nameKey } from '../../core/name-key.ts';
import { refuse } from '../../core/problem.ts';
import { treeTextSchema } from '../../games/twenty-questions/contract.ts';
import { type Knowledge, sheetRow } from '../../games/twenty-questions/knowledge.ts';
import { BLANK, namesOf } from '../../games/twenty-questions/matrix.ts';
import { thingKey } from '../../games/twenty-questions/things.ts';
import words from '../../messages/en/server/formats/matrices.ts';
import { type Message, say } from '../../messages/message.ts';
import { fromExactCell, toExactCell } from '../common/cell-escapes.ts';
import type { WrittenFile } from '../common/contract.ts';
import type { Row } from '../common/reading.ts';
import { cellAt, excerpt, filled, isTotal, widthOf } from '../common/rows.ts';
import { csvFile } from '../csv/write.ts';
import { openFile, withEncoding } from '../files/open.ts';
import { isRating, readCell, writeCell } from './cells.ts';
import { refuseTooMany, sheetsOf } from './rows.ts';

// A matrix as a sheet: things down the first column, and questions across the first row.

export interface MatrixReading {
  knowledge: Knowledge;
  /** What was guessed, merged or left out. */
  warnings: string[];
}

const MOST_WARNINGS = 20;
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

function ratingAt(row: Row, column: number): number {
  const text = cellAt(row, column);
  return readCell(text) ?? refuse('invalid_file', words.badCell({ cell: cellName(row, column), text: excerpt(text) }));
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

function readRows(all: Row[], warn: (message: Message) => void): Knowledge {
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

  // What is written twice is held once, with the average of its cells.
  const questions = [...groupBy(asked, (column) => nameKey(labelAt(header, column))).values()];
  for (const columns of questions.filter(({ length }) => length > 1)) {
    const [one = '', other = ''] = columns.map((column) => cellName(header, column));
    warn(words.twice({ text: labelAt(header, at(columns, 0)), one, other }));
  }
  const things = [...groupBy(body, (row) => thingKey(labelAt(row, first))).values()].map((rows) => {
    const name = labelAt(at(rows, 0), first);
    const cells = questions.map((columns) =>
      averageOf(rows.flatMap((row) => columns.map((column) => ratingAt(row, column)))),
    );
    const [one = '', other] = rows.map((row) => cellName(row, first));
    if (other) warn(words.twice({ text: name, one, other }));
    if (cells.every((cell) => cell === BLANK)) warn(words.unrated({ text: name, cell: one }));
    return { name, cells };
  });
  warnOfSharedNames(things, warn);
  return { questions: questions.map((columns) => labelAt(header, at(columns, 0))), things };
}

/** Reads CSV, xlsx or ods. */
export async function readMatrix(bytes: Uint8Array, encoding?: string): Promise<MatrixReading> {
  const file = await openFile(bytes, encoding);
  return withEncoding(file, async () => {
    const [sheet, ...others] = await sheetsOf(file);
    const notes: Message[] = file.guess ? [file.guess] : [];
    if (sheet && others.length > 0) notes.push(words.oneSheet({ sheet: excerpt(sheet.name) }));
    const knowledge = readRows(sheet?.rows ?? [], (message) => notes.push(message));
    const more = notes.splice(MOST_WARNINGS).length;
    return { knowledge, warnings: [...notes, ...(more > 0 ? [words.moreWarnings({ count: more })] : [])].map(say) };
  });
}

/** With what it has learned blended in. */
export function writeMatrix(knowledge: Knowledge): WrittenFile {
  const header = [say(words.thingHeading()), ...knowledge.questions.map(toExactCell)];
  const rows = knowledge.things.map((thing) => [toExactCell(thing.name), ...sheetRow(knowledge, thing).map(writeCell)]);
  return csvFile([header, ...rows]);
}
