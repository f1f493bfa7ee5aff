import type { Image } from '../sources/blocks.ts';
import type { Line } from './lines.ts';
import { isNumbered } from './neighbours.ts';
import { asks, type Field } from './vocabulary.ts';

/** A question as it is laid out, whether or not it makes sense. */
export interface Item {
  first: Line;
  /** The question, and any bare lines below it, which may be its choices or its answer. */
  body: Line[];
  choices: Line[];
  fields: Partial<Record<Field, string>>;
  /** Lines with no label after its choices or its answer. */
  after: Line[];
  images: Image[];
  /** The heading that it is under. */
  title: Line | undefined;
  /** It is the first below a heading that says that the answers follow. */
  startsKey: boolean;
  /** It has more lines than were looked at. */
  isCut?: boolean;
}

/** It has a number or a label, so there is no doubt where it starts. */
export const isMarked = ({ first }: Item): boolean => isNumbered(first);

export const isAsking = ({ body }: Item): boolean => body.some(({ text, isCode }) => !isCode && asks(text));

export const isListed = (item: Item): boolean => isMarked(item) || item.first.role === 'bullet';

export const isQuestion = (item: Item): boolean => item.choices.length > 1 || isAsking(item);

export const hasAnswer = ({ fields }: Item): boolean => fields.answer !== undefined;

/** Its question is over, since it has choices or an answer. */
export const isPastQuestion = (item: Item): boolean => item.choices.length > 0 || hasAnswer(item);

/** It is more than a stray line. */
export const isBegun = (item: Item): boolean => isMarked(item) || isPastQuestion(item) || isAsking(item);

/** Whether two lines are in one list. Typed indents may be a space apart, as those of "9." and "10." are. */
function isAlike(one: Line, other: Line): boolean {
  return one.style === other.style && Math.abs(one.level - other.level) < (one.line ? 2 : 1);
}

export function isNextChoice(line: Line, item: Item, isParted: boolean): boolean {
  const last = item.choices.at(-1);
  if (last?.role !== line.role) return false;
  // An explanation may go through the letters again.
  if (line.role === 'letter')
    return last.style === line.style && !item.choices.some(({ place }) => place === line.place);
  if (!isAlike(last, line) || isParted || hasAnswer(item)) return false;
  const countsOn = line.place === undefined || line.place === (last.place ?? 0) + 1;
  // Question 5 may follow choice 4.
  const isNextQuestion = isAlike(item.first, line) && asks(line.text) && !asks(last.text);
  return countsOn && !isNextQuestion;
}

/** Numbers start again at 1 for choices, but also for a new round, and for a key below a list of questions. */
function startsNumbers(
  line: Line,
  below: Line | undefined,
  item: Item | undefined,
  earlier: Item | undefined,
): boolean {
  if (!item || isPastQuestion(item) || !isBegun(item) || below?.role !== 'number') return false;
  const isFirst = line.place === undefined ? !isAlike(item.first, line) : line.place <= 1;
  const endsList = earlier && isMarked(earlier) && !isPastQuestion(earlier) && line.level <= item.first.level;
  return isFirst && !endsList;
}

/** Whether a line with a letter, a number or a bullet could be a first choice. `earlier` is the item before `item`. */
export function mayStartChoices(
  line: Line,
  below: Line | undefined,
  item: Item | undefined,
  earlier: Item | undefined,
): boolean {
  if (line.role === 'letter') return line.place === 1;
  if (line.role === 'number' ? !startsNumbers(line, below, item, earlier) : item && isAlike(item.first, line))
    return false;
  // A line that asks is a choice only in a list of them, below a question.
  return !asks(line.text) || Boolean(below && isAlike(line, below) && item && isAsking(item));
}

/** Whether a line is in a list that explains a finished question. */
export function isExplaining(line: Line, item: Item): boolean {
  const { first } = item;
  if (!isPastQuestion(item) || isAlike(first, line)) return false;
  if (line.role !== 'number') return line.role === 'letter' || !asks(line.text);
  if (first.role === 'question' && hasAnswer(item)) return true;
  return line.level > first.level + 1 && (first.place === undefined || line.place !== first.place + 1);
}
