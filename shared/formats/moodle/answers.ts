import { sum } from '../../core/lists.ts';
import words from '../../messages/en/server/formats/moodle.ts';
import { listOf } from '../../messages/lists.ts';
import type { Message } from '../../messages/message.ts';
import { withUnit } from '../common/amounts.ts';
import { tidy } from '../common/clean.ts';
import { type Answers, answersAmong, trueOrFalseBy } from '../common/kinds.ts';
import type { Fault } from '../common/reading.ts';
import { contentOf, type Marked } from './markup.ts';

export interface Answer extends Marked {
  /** In percent. */
  credit: number;
}

/** What a question says about its answers, besides listing them. */
export interface Settings {
  /** Whether a player may pick more than one choice, if the file says. */
  picksSeveral?: boolean | undefined;
  /** The unit that a numerical question's answers are in. */
  unit?: string | undefined;
}

/** Gives the answer's part of a question, or why there is none. What it had to guess is added to `doubts`. */
type AnswerReader = (answers: Answer[], doubts: Message[], settings: Settings) => Answers | Fault;

function best(answers: Answer[]): Answer[] {
  const top = answers.reduce((most, { credit }) => Math.max(most, credit), 0);
  return answers.filter(({ credit }) => credit > 0 && credit === top);
}

/** Warns of answers that Moodle gives part of the credit for, since a game gives all of the points or none. */
export function doubtPartCredit(answers: Answer[], doubts: Message[]): void {
  const top = best(answers)[0]?.credit ?? 0;
  const partial = answers.filter(({ credit }) => credit > 0 && credit < top).slice(0, 5);
  const named = partial.map((answer) => `"${contentOf(answer).text.slice(0, 60)}"`);
  if (named.length > 0) doubts.push(words.partialCredit({ answers: listOf(named) }));
}

function textsOf(answers: Answer[]): string[] | undefined {
  const contents = answers.map(contentOf);
  const hasMedia = contents.some(({ text, media }) => !text && media.length > 0);
  return hasMedia ? undefined : contents.map(({ text }) => text).filter(Boolean);
}

/** Choices that share the marks must all be picked. Beside one that earns them all, another has only partial credit. */
const multipleChoice: AnswerReader = (answers, _doubts, { picksSeveral }) => {
  const top = best(answers);
  if (!top[0]) return words.unmarked;
  const earning = answers.filter(({ credit }) => credit > 0);
  const addsUp = Math.abs(sum(earning.map(({ credit }) => credit)) - 100) <= 2;
  const isShared = (picksSeveral ?? addsUp) && (top[0].credit < 100 || top.length > 1);
  const [choices, right] = [answers, isShared ? earning : top].map(textsOf);
  if (!choices || !right) return words.mediaChoices;
  if (choices.filter((choice) => right.includes(choice)).length > right.length) return words.twinChoices;
  return answersAmong({ text: '', choices, right, named: isShared ? 'several' : 'one' });
};

const allOrNothing: AnswerReader = (answers, doubts) => multipleChoice(answers, doubts, { picksSeveral: true });

/** Moodle itself goes by the order in the file, and not by the answers' fractions. */
const ordering: AnswerReader = (answers) => {
  if (answers.length === 0) return words.unmarked;
  const choices = textsOf(answers);
  return choices ? { kind: 'order', choices } : words.mediaChoices;
};

const trueOrFalse: AnswerReader = (answers) => {
  const [right, tied] = best(answers);
  if (!right || tied) return words.unmarked;
  const word = contentOf(right).text;
  if (!/^(true|false)$/i.test(word)) return multipleChoice(answers, [], {});
  return trueOrFalseBy(word);
};

/** In Moodle a `*` matches anything. It is dropped at either end, but kept inside, where it mostly means "times". */
const shortAnswer: AnswerReader = (answers, doubts) => {
  const [answer, ...accept] = best(answers).flatMap(({ source }) => {
    const written = tidy(source);
    const core = written.replace(/^\*|(?<!\\)\*$/g, '');
    if (core && core !== written) doubts.push(words.wildcard({ answer: written.slice(0, 60) }));
    return core.replaceAll('\\*', '*') || [];
  });
  return answer ? { answer, accept } : words.unmarked;
};

/** Sums of binary fractions have noise in their last digits. */
const rounded = (number: number): number => Number(number.toPrecision(12));

/** From "value", "value:tolerance" or "low..high". */
function span(source: string): { value: string; tolerance: number } | undefined {
  const [first = '', mark, second = '0', extra] = source.split(/(:|\.\.)/).map((part) => part.trim());
  const [one = NaN, other = NaN] = [first, second].map((part) => Number(part.replace(',', '.')));
  if (!first || extra || !Number.isFinite(one + other)) return undefined;
  if (mark !== '..') return { value: first, tolerance: Math.abs(other) };
  const middle = rounded((one + other) / 2);
  const half = Math.abs(other - one) / 2;
  // The noise of a subtraction is as large as that of the numbers, however small their difference is.
  return { value: String(middle), tolerance: Number(half.toPrecision(9)) };
}

const numerical: AnswerReader = (answers, doubts, { unit }) => {
  const read = best(answers).map(({ source }) => span(source));
  const [first] = read;
  if (!first) return read.length === 0 ? words.unmarked : words.notANumber;
  const spans = read.flatMap((one) => one ?? []);
  const others = spans.filter(({ value }) => value !== first.value);
  const tolerance = spans.reduce((most, one) => (one.value === first.value ? Math.max(most, one.tolerance) : most), 0);
  if (others.some((other) => other.tolerance !== tolerance))
    doubts.push(words.oneTolerance({ tolerance: String(tolerance) }));
  const accept = others.map(({ value }) => withUnit(value, unit));
  return { answer: withUnit(first.value, unit), accept, tolerance: tolerance || undefined };
};

/** By Moodle's names for the kinds of question. */
export const ANSWER_READERS = new Map<string, AnswerReader>([
  ['multichoice', multipleChoice],
  ['multichoiceset', allOrNothing],
  ['oumultiresponse', allOrNothing],
  ['ordering', ordering],
  ['truefalse', trueOrFalse],
  ['shortanswer', shortAnswer],
  ['numerical', numerical],
]);
