import { best, share } from '../../core/lists.ts';
import fileWords from '../../messages/en/server/formats/files.ts';
import words from '../../messages/en/server/formats/tables.ts';
import type { Draft, Reading, Row, Warning } from '../common/reading.ts';
import { cellAt, columnOf, excerpt, filled, folded, isAsked, isFull, meanLength } from '../common/rows.ts';
import { isBoardValue, roundIn, valueIn } from './cells.ts';
import { headingsOf, isComplete } from './headings.ts';
import { isResponse } from './shapes.ts';

/** Categories across the top, and the rows below them. */
interface Block {
  /** The lone cell above it, such as "Double Jeopardy". */
  title: string;
  header: Row;
  rows: Row[];
}

/** The column of values at the left, or -1 if there is none. */
function valueColumn(rows: Row[]): number {
  const [first] = rows.filter(isFull).slice(1);
  const column = first?.cells.findIndex((cell) => cell.trim()) ?? -1;
  const isValue = (cell: string): boolean => isBoardValue(cell) || /^[1-9]$/.test(cell);
  return first && isValue(cellAt(first, column)) && !isValueRow(first) ? column : -1;
}

const isValueRow = ({ cells }: Row): boolean => filled(cells).every((cell) => isBoardValue(cell.trim()));

const valueAt = (row: Row | undefined, values: number): number | undefined => valueIn(cellAt(row, values));

const textsOf = (row: Row | undefined, values: number): string[] => filled(row?.cells.slice(values + 1) ?? []);

const namesOf = (row: Row, values: number): string => folded(textsOf(row, values).join('|'));

function couldBeCategories(row: Row, values: number): boolean {
  const names = textsOf(row, values);
  const isValued = valueAt(row, values) !== undefined || roundIn(cellAt(row, values)) === 'final';
  return !isValued && names.every((name) => name.length <= 60) && share(names, (name) => /[?]$/.test(name)) < 0.5;
}

/** A grid's rounds, and the grids of their answers, each under its own row of categories. */
function blocksOf(all: Row[], values: number): Block[] {
  const blocks: Block[] = [];
  const hasValue = (row: Row): boolean => valueAt(row, values) !== undefined;
  let lastValue = 0;
  for (const [place, row] of all.entries()) {
    if (!isFull(row)) continue;
    const [above, below] = [all[place - 1], all[place + 1]];
    const title = above && !isFull(above) ? (filled(above.cells)[0]?.trim() ?? '') : '';
    const isApart = title !== '' || row.line - (above?.line ?? 0) > `${above?.cells}`.split('\n').length;
    const nextValue = valueAt(below, values);
    const leads =
      values < 0
        ? isApart && meanLength(textsOf(below, values)) > 1.5 * meanLength(textsOf(row, values))
        : nextValue !== undefined && nextValue <= lastValue && (isApart || blocks.at(-1)?.rows.every(hasValue));
    const isRepeat = blocks.some((block) => namesOf(block.header, values) === namesOf(row, values));
    if (blocks.length === 0 || isRepeat || (leads && couldBeCategories(row, values))) {
      blocks.push({ title, header: row, rows: [] });
    } else blocks.at(-1)?.rows.push(row);
    lastValue = valueAt(row, values) ?? lastValue;
  }
  return blocks;
}

const MOST_ROWS = 120;
const LONGEST_CELL = 2100;
/** Ways to write a clue and its answer in one cell. */
const IN_CELL = [
  /^(.+?)\s\(?(?:answer|ans|a|respuesta|réponse|antwort) ?: ?(.+?)\)?$/is,
  /^([^|]+)\|(.+)$/s,
  /^(.+)\n(.+)$/s,
  /^(.+?)(?: (?:[-–—]+|=>|->|\/\/?) |::)(.+)$/s,
  /^(.+)[([]([^()[\]]+)[)\]]$/s,
  /^([^;]+);(.+)$/s,
  /^(.+\?) ([^?]+)$/s,
];

/** Where the answers are, and each clue's row with a way to get its two texts. */
interface Pairing {
  where: 'before' | 'after' | 'below' | 'right' | 'secondGrid' | undefined;
  clues: { row: Row; pair: (column: number) => string[] }[];
}

function categoryColumns({ header }: Block, values: number): number[] {
  return headingsOf(header).flatMap(({ name, meaning }, column) =>
    column > values && name && meaning !== 'answer' ? column : [],
  );
}

function inCell(rows: Row[], cells: string[]): Pairing | undefined {
  const coverage = (pattern: RegExp): number => share(cells, (cell) => pattern.test(cell));
  const [pattern] = best(IN_CELL, (one) => Math.min(coverage(one), 0.8));
  if (!pattern || coverage(pattern) < 0.7) return undefined;
  const parts = (cell: string): string[] =>
    pattern
      .exec(cell)
      ?.slice(1)
      .map((part) => part.trim()) ?? [cell];
  const [firsts = [], seconds = []] = [0, 1].map((side) => cells.map((cell) => parts(cell)[side] ?? ''));
  const areQuestions = share(seconds, isAsked) > 0.7 && share(seconds, isResponse) < 0.8;
  const turned = areQuestions && share(firsts, isAsked) < 0.3;
  const pairOf = (cell: string): string[] => (turned && parts(cell)[1] ? parts(cell).toReversed() : parts(cell));
  return {
    where: turned ? 'before' : 'after',
    clues: rows.map((row) => ({ row, pair: (column) => pairOf(cellAt(row, column)) })),
  };
}

function inRowBelow(rows: Row[], values: number): Pairing | undefined {
  const answers = (row: Row, above: Row): boolean =>
    valueAt(above, values) !== undefined && [undefined, valueAt(above, values)].includes(valueAt(row, values));
  const clues: [Row, Row | undefined][] = [];
  for (const row of rows) {
    const last = clues.at(-1);
    if (last && !last[1] && (values < 0 || answers(row, last[0]))) last[1] = row;
    else clues.push([row, undefined]);
  }
  const lengthOf = (row: Row | undefined): number => meanLength(textsOf(row, values));
  // With no values to go by, one missing row would pair every later clue with another clue.
  const isSure =
    values < 0
      ? clues.every(([clue, answer]) => answer && lengthOf(answer) < 0.7 * lengthOf(clue))
      : share(clues, ([, answer]) => answer) > 0.6;
  if (!isSure) return undefined;
  return {
    where: 'below',
    clues: clues.map(([row, below]) => ({ row, pair: (column) => [cellAt(row, column), cellAt(below, column)] })),
  };
}

function pairingOf(block: Block, key: Block | undefined, values: number): Pairing {
  const columns = categoryColumns(block, values);
  const isSubheading = (row: Row): boolean =>
    textsOf(row, values).length > 1 && /^(?:question|clue)\|(?:answer|response)\|/.test(namesOf(row, values));
  const rows = block.rows.filter((row) => !isValueRow(row) && !isSubheading(row));
  const by = (where: Pairing['where'], answer: (row: Row, column: number, place: number) => string): Pairing => ({
    where,
    clues: rows.map((row, place) => ({ row, pair: (column) => [cellAt(row, column), answer(row, column, place)] })),
  });
  const keys = key?.rows.filter((row) => !isValueRow(row)) ?? [];
  if (key && (values >= 0 || keys.length === rows.length)) {
    const twin = (row: Row, place: number): Row | undefined =>
      values < 0 ? keys[place] : keys.find((other) => valueAt(other, values) === valueAt(row, values));
    return by('secondGrid', (row, column, place) => cellAt(twin(row, place), column));
  }
  if (columns.every((column) => !columns.includes(column + 1) && columnOf(rows, column + 1).length > 0)) {
    return by('right', (row, column) => cellAt(row, column + 1));
  }
  const cells = columns.flatMap((column) => columnOf(rows, column));
  return inRowBelow(rows, values) ?? inCell(rows, cells) ?? by(undefined, () => '');
}

/** In a grid every column holds clues. In a list, some hold short answers or the same category again. */
function isGrid(block: Block, { clues, where }: Pairing, values: number): boolean {
  const columns = categoryColumns(block, values);
  const hasCorner = values >= 0 && cellAt(block.header, values) === '';
  const isSmall = columns.length < (values < 0 ? 3 : 2) || clues.length < (hasCorner && where ? 1 : 2);
  if (isSmall || !couldBeCategories(block.header, values)) return false;
  const rows = clues.map(({ row }) => row);
  const texts = columns.map((column) => columnOf(rows, column));
  const lengths = texts.map(meanLength);
  const asked = texts.map((cells) => share(cells, isAsked));
  const hasOneQuestion =
    asked.filter((part) => part > 0.7).length === 1 && asked.filter((part) => part > 0).length === 1;
  const isAlike =
    Math.min(...lengths) >= Math.max(...lengths) / 5 &&
    texts.every((cells) => new Set(cells).size > cells.length * 0.7);
  const isMarked = hasCorner || (values >= 0 && !hasOneQuestion);
  const areLong =
    Math.min(...lengths) >= 12 && meanLength(texts.flat()) > 1.5 * meanLength(textsOf(block.header, values));
  return isAlike && (isMarked || (areLong && !hasOneQuestion));
}

function clueValue(row: Row, { rows }: Block, values: number): number | undefined {
  const above = rows.slice(0, rows.indexOf(row)).findLast(isValueRow);
  const value = valueIn(values < 0 ? (textsOf(above, values)[0] ?? '') : cellAt(row, values));
  return value !== undefined && value < 10 ? undefined : value;
}

/** Notes may stand to the right of a board, from the first column that is all but empty beside the values. */
function withoutMargin(rows: Row[], values: number): Row[] {
  const valued = rows.filter((row) => valueAt(row, values) !== undefined);
  const header = rows.find(isFull);
  const isEmpty = (column: number): boolean => columnOf(valued, column).length <= valued.length * 0.15;
  const edge = header?.cells.findIndex((_, column) => column > values && isEmpty(column)) ?? -1;
  // Some boards have an empty column after each category, or after each category and its answers.
  const isMargin =
    values >= 0 && edge > values + 2 && (edge > values + 3 || valued.some((row) => !cellAt(row, edge + 1)));
  return isMargin ? rows.map((row) => ({ ...row, cells: row.cells.slice(0, edge) })) : rows;
}

/** A final question in the last row, as its category, clue and answer, with the rows that are left for the boards. */
function finalOf(rows: Row[], values: number): { boards: Row[]; final: Draft[] } {
  const [above, last] = [rows.at(-2), rows.at(-1)];
  const [category = '', text = '', answer] = last?.cells.slice(values + 1).map((cell) => cell.trim()) ?? [];
  const isNamed = (row: Row | undefined): boolean => roundIn(cellAt(row, values)) === 'final';
  const isHeaded =
    above &&
    textsOf(above, values).every((cell) => cell.length < 30) &&
    (isNamed(above) || isComplete(headingsOf(above)));
  const isOneClue = answer && category && text.length > 1.5 * category.length && valueAt(last, values) === undefined;
  if (!isOneClue || !(isHeaded || isNamed(last))) return { boards: rows, final: [] };
  return {
    boards: rows.slice(0, isHeaded ? -2 : -1),
    final: [{ line: last?.line, category, text, answer, round: 'final' }],
  };
}

/** A board as it looks on the screen, with categories across the top. Undefined for any other table. */
export function readGrid(rows: Row[]): Reading | undefined {
  const isHuge = ({ cells }: Row): boolean => cells.length > 40 || cells.some((cell) => cell.length > LONGEST_CELL);
  if (rows.length > MOST_ROWS || rows.some(isHuge)) return undefined;
  const values = valueColumn(rows);
  const { boards: above, final } = finalOf(rows, values);
  const blocks = blocksOf(withoutMargin(above, values), values);
  const twinsOf = (block: Block): Block[] =>
    blocks.filter((other) => namesOf(other.header, values) === namesOf(block.header, values));
  const boards = blocks
    .filter((block) => twinsOf(block)[0] === block)
    .map((block) => ({ block, pairing: pairingOf(block, twinsOf(block)[1], values) }));
  const [first] = boards;
  if (!first || !isGrid(first.block, first.pairing, values)) return undefined;

  const drafts: Draft[] = [];
  const places = new Set(boards.flatMap(({ pairing }) => pairing.where ?? []));
  const format = 'jeopardyGrid';
  if (places.size === 0) return { format, drafts, warnings: [{ message: words.cluesAlone() }] };
  const warnings: Warning[] = [...places].map((where) => ({ message: words.board({ where }) }));
  for (const [place, { block, pairing }] of boards.entries()) {
    for (const { header } of twinsOf(block).slice(2)) warnings.push({ line: header.line, message: words.thirdGrid() });
    const columns = categoryColumns(block, values);
    for (const { row, pair } of pairing.clues) {
      for (const column of columns) {
        const [text, answer] = pair(column);
        const isFinal = [block.title, cellAt(row, values)].some((cell) => roundIn(cell) === 'final');
        const round = isFinal ? 'final' : place < 2 ? place + 1 : undefined;
        const category = cellAt(block.header, column);
        if (text && answer)
          drafts.push({ line: row.line, text, answer, category, round, value: clueValue(row, block, values) });
        else if (text) warnings.push({ line: row.line, message: fileWords.noAnswer({ text: excerpt(text) }) });
      }
    }
  }
  return { format, drafts: [...drafts, ...final], warnings, twoSided: true };
}
