import { best, share } from '../../core/lists.ts';
import type { ColumnRole } from '../common/contract.ts';
import type { Row } from '../common/reading.ts';
import { columnOf, isAsked, meanLength } from '../common/rows.ts';
import { difficultyIn, isBoardValue, isNothing, isYesOrNo, roundIn } from './cells.ts';
import { areStarred, choiceReader, type Fit, fitScheme, unlabelled } from './right-choice.ts';

interface Column {
  place: number;
  cells: string[];
}

interface Choices {
  key: Column;
  choices: Column[];
}

export type Guess = Map<number, ColumnRole>;

const MOST_CHOICES = 6;

const mostly = ({ cells }: Column, test: (cell: string) => unknown): boolean => share(cells, test) >= 0.8;

export const isResponse = (cell: string): boolean => /^(?:what|who|where)(?:'s| is| are| was| were) /i.test(cell);

function repeats(column: Column): boolean {
  const { cells } = column;
  const worded = !mostly(column, (cell) => isYesOrNo(cell) || !/\p{L}{2}/u.test(cell));
  return worded && cells.length > 3 && new Set(cells).size <= cells.length * 0.5;
}

function isNumbering({ cells }: Column): boolean {
  const numbers = cells.map((cell) => Number(/^[q#]?(\d+)[.)]?$/i.exec(cell)?.[1]));
  return (numbers[0] ?? 2) <= 1 && numbers.every((number, place) => place === 0 || number > (numbers[place - 1] ?? 0));
}

function questionColumn(rows: Row[], columns: Column[]): Column | undefined {
  const [longest] = best(columns.length > 4 ? columns.slice(0, -2) : columns, ({ cells }) => meanLength(cells));
  const asked = columns.find((column) => share(column.cells, isAsked) > 0.5);
  if (!longest) return undefined;
  if (!asked) {
    const [last = longest] = best(columns, ({ cells }) => meanLength(cells));
    const isChoice = findKey(rows, ...around(columns, longest))?.choices.includes(last) ?? true;
    const follows = isChoice && meanLength(last.cells) > 2 * meanLength(longest.cells);
    return follows && findLeadingChoices(rows, ...around(columns, last)) ? last : longest;
  }
  const isBoard = columns.some((column) => mostly(column, isBoardValue));
  return isBoard && mostly(asked, isResponse) ? longest : asked;
}

/** A role that is plain from the cells alone. Numbers to the right of the question get none, as they may be answers. */
function plainRole(column: Column, beforeText: boolean): ColumnRole | undefined {
  const worded = mostly(column, (cell) => /\p{L}/u.test(cell));
  if (mostly(column, (cell) => /^https?:\/\//.test(cell))) return 'media';
  if (worded && mostly(column, difficultyIn)) return 'difficulty';
  if (!beforeText) return undefined;
  if (mostly(column, (cell) => isBoardValue(cell) || isNothing(cell))) return 'value';
  if (column.place === 0 && isNumbering(column)) return 'ignore';
  if (mostly(column, roundIn)) return 'round';
  return undefined;
}

/** The column that best names one of the choices that follow the question, with those choices. */
function findKey(rows: Row[], after: Column[], before: Column[]): Choices | undefined {
  const fits = [...before.slice(-1), ...after.slice(0, MOST_CHOICES + 1)].flatMap((key) => {
    const place = after.indexOf(key);
    const choices = place > 1 ? after.slice(0, place) : after.slice(place + 1, place + 1 + MOST_CHOICES);
    if (choices.length < 2 || place === 1 || (place < 0 && isNumbering(key))) return [];
    const fit = fitOf(rows, { key, choices });
    if (fit.share < 0.65 || key.cells.length < rows.length / 2) return [];
    const likely = [choices.length === 4, key === after.at(-1), !fit.scheme.startsWith('from')];
    return { key, choices, score: fit.share + likely.filter(Boolean).length / 5 };
  });
  return best(fits, ({ score }) => score)[0];
}

/** Choices that come before the question, with their key beside the question or ahead of them. */
function findLeadingChoices(rows: Row[], after: Column[], before: Column[]): Choices | undefined {
  const fits = [...after.slice(0, 1), ...before.slice(-1), ...before.slice(0, 1)].flatMap((key) =>
    [4, 6, 5, 3].flatMap((count) => {
      const choices = before.filter((column) => column !== key).slice(-count);
      if (choices.length < count || choices.some(repeats) || key.cells.length < rows.length / 2) return [];
      const { share } = fitOf(rows, { key, choices });
      return share < 0.8 || (key.place === 0 && isNumbering(key)) ? [] : { key, choices, share };
    }),
  );
  return best(fits, ({ share }) => share)[0];
}

function fitOf(rows: Row[], { key, choices }: Choices): Fit {
  return fitScheme(rows, key.place, choiceReader(rows, placesOf(choices)));
}

function around(columns: Column[], text: Column): [after: Column[], before: Column[]] {
  return [columns.filter(({ place }) => place > text.place), columns.filter(({ place }) => place < text.place)];
}

const placesOf = (columns: Column[]): number[] => columns.map(({ place }) => place);

/** What the columns at these places hold, going by their cells alone. `textPlace` is the questions', if known. */
export function guessColumns(rows: Row[], places: number[], textPlace?: number): Guess {
  const columns = places.map((place) => ({ place, cells: columnOf(rows, place) })).filter(({ cells }) => cells[0]);
  const wellFilled = columns.filter(({ cells }) => cells.length >= rows.length / 2);
  const text = textPlace ?? questionColumn(rows, wellFilled)?.place ?? 0;
  const guess: Guess = new Map([[text, 'text']]);
  const give = (role: ColumnRole, ...given: (Column | undefined)[]): void => {
    for (const column of given) if (column) guess.set(column.place, role);
  };
  const free = (): Column[] => columns.filter(({ place }) => !guess.has(place));
  const after = (): Column[] => free().filter(({ place }) => place > text);
  const before = (): Column[] => free().filter(({ place }) => place < text);

  for (const column of free()) {
    const role = plainRole(column, column.place < text);
    if (role && (free().length > 1 || role === 'ignore')) give(role, column);
  }
  const keyed = findKey(rows, after(), before()) ?? findLeadingChoices(rows, after(), before());
  const written = rows.map(choiceReader(rows, placesOf(after())));
  if (keyed) {
    give('correct', keyed.key);
    give('choice', ...keyed.choices);
  } else if (
    after().length > 1 &&
    (areStarred(written) || share(written, (row) => unlabelled(row)[0] !== row[0]) > 0.6)
  ) {
    give('choice', ...after());
  } else {
    const values = free().findLast((column) => mostly(column, isBoardValue));
    if (free().length > 1 && after().length < 4 && ![...guess.values()].includes('value')) {
      const rest = after().filter((column) => column !== values);
      if (rest.some((column) => !mostly(column, (cell) => /^\d+$/.test(cell)))) give('value', values);
    }
    const isSpare = (column: Column): boolean => column.place < text || after().length !== 4;
    if (free().length > 1) give('category', free().filter(isSpare).find(repeats));
    give('answer', after()[0] ?? before().at(-1));
    if (after().length > 1) give('decoys', ...after().slice(0, MOST_CHOICES - 1));
  }
  const worded = before().filter((column) => mostly(column, (cell) => /\p{L}/u.test(cell)));
  if (![...guess.values()].includes('category')) give('category', worded.at(-1) ?? free().find(repeats));
  return guess;
}
