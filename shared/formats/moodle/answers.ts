import words from '../../messages/en/server/formats/moodle.ts';
import { listOf } from '../../messages/lists.ts';
import type { Message } from '../../messages/message.ts';
import { tidy } from '../common/clean.ts';
import type { Draft, Fault } from '../common/reading.ts';
import { contentOf, type Marked } from './markup.ts';

export interface Answer extends Marked {
  /** In percent. */
  credit: number;
}

/** The answer's part of a question, or why there is none. */
type Answered = Pick<Draft, 'answer' | 'accept' | 'choices'> | Fault;
/** What it had to guess is added to `doubts`. */
type AnswerReader = (answers: Answer[], doubts: Message[]) => Answered;

const MOST_ACCEPTED = 50;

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

const multipleChoice: AnswerReader = (answers) => {
  const [right, tied] = best(answers);
  if (!right) return words.unmarked;
  if (tied || (right.credit < 100 && answers.some((other) => other !== right && other.credit > 0)))
    return words.severalAnswers;
  const contents = answers.map(contentOf);
  if (contents.some(({ text, media }) => !text && media.length > 0)) return words.mediaChoices;
  const choices = contents.map(({ text }) => text).filter(Boolean);
  const answer = contentOf(right).text;
  if (choices.indexOf(answer) !== choices.lastIndexOf(answer)) return words.twinChoices;
  return { answer, choices };
};

const trueOrFalse: AnswerReader = (answers) => {
  const [right, tied] = best(answers);
  if (!right || tied) return words.unmarked;
  const word = contentOf(right).text;
  if (!/^(true|false)$/i.test(word)) return multipleChoice(answers, []);
  return { answer: /^t/i.test(word) ? 'True' : 'False', choices: ['True', 'False'] };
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

/** From "value", "value:tolerance" or "low..high". */
function span(source: string): { value: string; low: number; high: number } | undefined {
  const [first = '', mark, second = '0', extra] = source.split(/(:|\.\.)/).map((part) => part.trim());
  const [one = NaN, other = NaN] = [first, second].map((part) => Number(part.replace(',', '.')));
  if (!first || extra || !Number.isFinite(one + other)) return undefined;
  if (mark !== '..') return { value: first, low: one - Math.abs(other), high: one + Math.abs(other) };
  return { value: String(Number(((one + other) / 2).toPrecision(12))), low: one, high: other };
}

const numerical: AnswerReader = (answers, doubts) => {
  const spans = best(answers).map(({ source }) => span(source));
  const [first, ...others] = spans;
  if (spans.length === 0) return words.unmarked;
  if (!first) return words.notANumber;
  const { value, low, high } = first;
  const accept = others.flatMap((other) => other?.value ?? []);
  if (low === high) return { answer: value, accept };
  const listable = Number.isInteger(low) && Number.isInteger(high) && high - low < MOST_ACCEPTED;
  const wholes = listable ? Array.from({ length: high - low + 1 }, (_, step) => String(low + step)) : [];
  doubts.push(listable ? words.wholeNumbers({ value, low, high }) : words.noTolerance({ value }));
  return { answer: value, accept: [...accept, ...wholes.filter((whole) => whole !== value)] };
};

/** By Moodle's names for the kinds of question. */
export const ANSWER_READERS = new Map<string, AnswerReader>([
  ['multichoice', multipleChoice],
  ['multichoiceset', multipleChoice],
  ['oumultiresponse', multipleChoice],
  ['truefalse', trueOrFalse],
  ['shortanswer', shortAnswer],
  ['numerical', numerical],
]);
