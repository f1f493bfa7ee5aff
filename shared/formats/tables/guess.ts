import { best, share } from '../../core/lists.ts';
import words from '../../messages/en/server/formats/doubts.ts';
import type { Message } from '../../messages/message.ts';
import type { ColumnRole } from '../common/contract.ts';
import type { Row } from '../common/reading.ts';
import { cellAt, columnOf, commonest, filled, isAsked, meanLength, sampleOf } from '../common/rows.ts';
import { difficultyIn, isBoardValue, isNothing, isYesOrNo, roundIn } from './cells.ts';
import { areStarred, choiceReader, type Fit, fitScheme, unlabelled } from './right-choice.ts';
import { isKey, isNumber, isPrompt, isResponse, wordsIn } from './shapes.ts';

interface Column {
  place: number;
  cells: string[];
}

interface Choices {
  key: Column;
  choices: Column[];
}

interface Keyed extends Choices {
  score: number;
  /** The share of rows in which the key names a choice. */
  share: number;
  /** The key is a number that varies, as levels and points also are. */
  isCounted?: boolean;
  /** Another column of numbers that fits as well. */
  rival?: Column | undefined;
}

interface Guess {
  guess: Map<number, ColumnRole>;
  /** Why the columns could as well be otherwise. */
  doubt: Message | undefined;
}

const MOST_CHOICES = 8;
/** A key may come after an explanation, a time limit and the like. */
const KEY_WITHIN = MOST_CHOICES + 3;
/** Dozens of columns may be tried as the key, so each is tried on few rows. */
const TRIED_ROWS = 40;
/** "option b", "(b)" or "a and c", but not "a dog". */
const LIKE_A_KEY = /^(?:\p{L}+[ _]?[a-h\d]$|[([]?(?:[a-h]+|\d)\b(?! (?!(?:[a-h]|and|und|et|y)\b)\p{L}))/u;

const mostly = ({ cells }: Column, test: (cell: string) => unknown): boolean => share(cells, test) >= 0.8;

/** A key such as "B" or "AC", or a symbol such as "Fe", which cannot be told from one. */
const isLetters = (cell: string): boolean => (isKey(cell) && !isNumber(cell)) || /^[A-Z][a-z]?$/.test(cell);

const isAddress = (cell: string): boolean => /^https?:\/\//.test(cell);

const isConstant = ({ cells }: Column): boolean => cells.length > 1 && new Set(cells).size === 1;

function repeats(column: Column): boolean {
  const { cells } = column;
  const worded = !mostly(column, (cell) => isYesOrNo(cell) || !/\p{L}{2}/u.test(cell));
  return worded && cells.length > 3 && new Set(cells).size <= cells.length * 0.5;
}

function isNumbering({ cells }: Column): boolean {
  const numbers = cells.map((cell) => Number(/^[q#]?(\d+)(?:[.)]|\.0+)?$/i.exec(cell.normalize('NFKC'))?.[1]));
  return (
    (numbers[0] ?? 3) <= (numbers.length > 2 ? 2 : 1) &&
    numbers.every((number, place) => place === 0 || number > (numbers[place - 1] ?? 0))
  );
}

/** The leading columns that hold one sort of thing, as choices do: not a time limit, an explanation or a topic. */
function alike(columns: Column[]): Column[] {
  const [first] = columns;
  if (!first) return [];
  const differs = (column: Column, test: (cell: string) => boolean): boolean =>
    Math.abs(share(column.cells, test) - share(first.cells, test)) > 0.7;
  const end = columns.findIndex(
    (column) =>
      [isNumber, isLetters, isYesOrNo].some((test) => differs(column, test)) ||
      meanLength(column.cells) > 3 * meanLength(first.cells) + 8 ||
      (isConstant(column) ? mostly(column, isNumber) && !isConstant(first) : repeats(column) && !repeats(first)),
  );
  return columns.slice(0, Math.min(end < 0 ? Infinity : end, MOST_CHOICES));
}

function questionColumn(rows: Row[], columns: Column[]): Column | undefined {
  const [longest] = best(columns.length > 4 ? columns.slice(0, -2) : columns, ({ cells }) => meanLength(cells));
  const [asked] = [isAsked, isPrompt].flatMap((asks) => columns.filter(({ cells }) => share(cells, asks) > 0.5));
  if (!longest) return undefined;
  if (!asked) {
    const [last = longest] = best(columns, ({ cells }) => meanLength(cells));
    // An explanation or a choice may be longer than the question, but has no full set of choices after it.
    const least = Math.min(10, meanLength(last.cells) / 2);
    const long = columns.filter((column) => !repeats(column) && meanLength(column.cells) >= least);
    const keyed = long.slice(0, 4).flatMap((column) => {
      const score = findKey(rows, around(columns, column)[0], [])?.score;
      return score ? { column, score: score + Number(column === longest) / 10 } : [];
    });
    if (keyed[0]) return best(keyed, ({ score }) => score)[0]?.column;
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
  if (mostly(column, isAddress)) return 'media';
  if (worded && mostly(column, difficultyIn)) return 'difficulty';
  if (!beforeText) return undefined;
  if (mostly(column, (cell) => isBoardValue(cell) || isNothing(cell))) return 'value';
  if (column.place === 0 && isNumbering(column)) return 'ignore';
  if (mostly(column, roundIn)) return 'round';
  return undefined;
}

/** A quick look at a few rows, which rules most columns out: a key has a letter, a number or a choice's text. */
function couldName(rows: Row[], key: Column, run: Column[]): boolean {
  const names = (row: Row): boolean => {
    const cell = cellAt(row, key.place).toLowerCase();
    const choices = run.map(({ place }) => cellAt(row, place).toLowerCase());
    const isChoice = choices.some((choice) => (run.length > 1 ? choice.endsWith(cell) : choice.includes(cell)));
    return cell !== '' && (isChoice || LIKE_A_KEY.test(cell.slice(0, 20)));
  };
  return share(sampleOf(rows, 8), names) > 0.3;
}

/** How well a column names one of the choices in the columns of `run`. */
function keyedBy(rows: Row[], key: Column, run: Column[], isLast: boolean): Keyed[] {
  const few = sampleOf(rows, 8);
  const offered = (choices: Column[]): number =>
    commonest(few.map(choiceReader(few, placesOf(choices))).map((row) => filled(row).length));
  if (!couldName(rows, key, run)) return [];
  const [similar, isAmount] = [alike(run), isConstant(key) && mostly(key, isNumber)];
  if (similar.length < 2 && (isAmount || offered(similar) < 3)) return [];
  // A column that looks unlike the choices is one of them only if the key names it.
  const tries = similar.length < run.length ? [similar, run] : [run];
  const fits = tries.map((choices) => ({ choices, ...fitOf(rows, { key, choices }) }));
  const [fit] = best(fits, ({ share }) => share);
  if (!fit || fit.share < 0.65) return [];
  const isCounted = fit.scheme.startsWith('from');
  const signs = Number(offered(fit.choices) === 4) + Number(isLast) + (isCounted ? 0 : 2) - (isAmount ? 2 : 0);
  return [
    { key, choices: fit.choices, share: fit.share, score: fit.share + signs / 5, isCounted: isCounted && !isAmount },
  ];
}

/** The column that best names one of the choices that follow the question, with those choices. */
function findKey(rows: Row[], after: Column[], before: Column[]): Keyed | undefined {
  const fits = [...before.slice(-1), ...after.slice(0, KEY_WITHIN)].flatMap((key) => {
    const place = after.indexOf(key);
    if ((place < 0 && isNumbering(key)) || key.cells.length < rows.length / 2) return [];
    const run = place > 0 ? after.slice(0, place) : after.slice(place + 1);
    return keyedBy(rows, key, run.slice(0, MOST_CHOICES), key === after.at(-1));
  });
  const [found] = best(fits, ({ score }) => score);
  if (!found?.isCounted) return found;
  const isRival = ({ key, choices, share, isCounted }: Keyed): unknown =>
    isCounted &&
    share >= found.share &&
    choices.length === found.choices.length &&
    `${key.cells}` !== `${found.key.cells}`;
  return { ...found, rival: fits.find(isRival)?.key };
}

/** Choices that come before the question, with their key beside the question or ahead of them. */
function findLeadingChoices(rows: Row[], after: Column[], before: Column[]): Keyed | undefined {
  const fits = [...after.slice(0, 1), ...before.slice(-1), ...before.slice(0, 1)].flatMap((key) =>
    [4, 6, 5, 3].flatMap((count) => {
      const choices = before.filter((column) => column !== key).slice(-count);
      if (choices.length < count || choices.some(repeats) || key.cells.length < rows.length / 2) return [];
      const { share } = fitOf(rows, { key, choices });
      return share < 0.8 || (key.place === 0 && isNumbering(key)) ? [] : { key, choices, share, score: share };
    }),
  );
  return best(fits, ({ score }) => score)[0];
}

function fitOf(rows: Row[], { key, choices }: Choices): Fit {
  const some = sampleOf(rows, TRIED_ROWS);
  return fitScheme(some, key.place, choiceReader(some, placesOf(choices)));
}

function around(columns: Column[], text: Column): [after: Column[], before: Column[]] {
  return [columns.filter(({ place }) => place > text.place), columns.filter(({ place }) => place < text.place)];
}

const placesOf = (columns: Column[]): number[] => columns.map(({ place }) => place);

/** Why the first column after the question may not hold the answers. `others` are the columns that follow it. */
function answerDoubt(rows: Row[], answer: Column, others: Column[]): Message | undefined {
  if (others.length < 2) return undefined;
  const isMark = (cell: string): boolean => isKey(cell) || isYesOrNo(cell);
  // Beside answers that are numbers or symbols, a letter or a number is only one more of them.
  const key = mostly(answer, (cell) => isMark(cell) || isNumber(cell) || isLetters(cell))
    ? undefined
    : others.find((column) => mostly(column, isMark) && !isConstant(column));
  if (key) return words.keyUnread({ number: key.place + 1 });
  const rises = (row: Row): boolean =>
    [answer, ...others]
      .map(({ place }) => Number(cellAt(row, place) || Number.NaN))
      .every((number, place, all) => number > (all[place - 1] ?? -Infinity));
  return rows.length > 2 && (isConstant(answer) || rows.every(rises)) ? words.firstNotRight() : undefined;
}

/** Whether a column stands out as the questions: it asks, or it is a sentence with something shorter after it. */
function standsOut(text: Column, answer: Column): boolean {
  const isLonger =
    meanLength(text.cells) > 1.5 * meanLength(answer.cells) && share(text.cells, (cell) => wordsIn(cell) > 2) > 0.5;
  return share(text.cells, isPrompt) > 0.3 || (isLonger && answer.place > text.place && text.cells.length > 1);
}

/** What the columns at these places hold, going by their cells alone. `textPlace` is the questions', if known. */
export function guessColumns(rows: Row[], places: number[], textPlace?: number): Guess {
  const columns = places.map((place) => ({ place, cells: columnOf(rows, place) })).filter(({ cells }) => cells[0]);
  const wellFilled = columns.filter((column) => column.cells.length >= rows.length / 2 && !mostly(column, isAddress));
  const text = textPlace ?? questionColumn(rows, wellFilled)?.place ?? 0;
  const guess = new Map<number, ColumnRole>([[text, 'text']]);
  let doubt: Message | undefined;
  const give = (role: ColumnRole, ...given: (Column | undefined)[]): void => {
    for (const column of given) if (column) guess.set(column.place, role);
  };
  const free = (): Column[] => columns.filter(({ place }) => !guess.has(place));
  const after = (): Column[] => free().filter(({ place }) => place > text);
  const before = (): Column[] => free().filter(({ place }) => place < text);
  const asking = columns.find(({ place }) => place === text);
  const isAsking = share(asking?.cells ?? [], isPrompt) > 0.3;

  for (const column of free()) {
    const role = plainRole(column, column.place < text);
    // The last column left is the answer, unless it only numbers the rows, or has pictures for texts that ask nothing.
    if (role && (free().length > 1 || role === 'ignore' || (role === 'media' && !isAsking))) give(role, column);
  }
  const keyed = findKey(rows, after(), before()) ?? findLeadingChoices(rows, after(), before());
  const written = rows.map(choiceReader(rows, placesOf(after())));
  const isClear = (answer: Column): boolean =>
    textPlace !== undefined || (asking !== undefined && standsOut(asking, answer));
  if (keyed) {
    if (keyed.share < 0.8 && !keyed.choices.every(isClear)) doubt = words.noneAsks();
    give('correct', keyed.key);
    give('choice', ...keyed.choices);
    if (keyed.rival) doubt = words.twoKeys({ one: keyed.rival.place + 1, other: keyed.key.place + 1 });
  } else if (
    written.some((row) => row.length > 1) &&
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
    const [answer = before().at(-1), ...others] = after();
    const wrong = alike(after()).slice(1, 6);
    const isPlain = free().length < 2 || [...guess.values()].includes('value');
    if (answer) doubt = isPlain || isClear(answer) ? answerDoubt(rows, answer, others) : words.noneAsks();
    give('answer', answer);
    if (wrong.length > 1) give('decoys', ...wrong);
  }
  const explanation = after().find((column) => mostly(column, (cell) => wordsIn(cell) > 3) && !repeats(column));
  give('note', explanation);
  const worded = before().filter((column) => mostly(column, (cell) => /\p{L}/u.test(cell)));
  if (![...guess.values()].includes('category')) give('category', worded.at(-1) ?? free().find(repeats));
  return { guess, doubt };
}
