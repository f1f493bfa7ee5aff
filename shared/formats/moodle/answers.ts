import { tidy } from '../common/clean.ts';
import type { Draft } from '../common/reading.ts';
import { contentOf, type Marked } from './markup.ts';

export interface Answer extends Marked {
  /** In percent. */
  credit: number;
}

/** The answer's part of a question, or why there is none. */
type Answered = Pick<Draft, 'answer' | 'accept' | 'choices'> | string;
type AnswerReader = (answers: Answer[], doubt: (message: string) => void) => Answered;

const NO_RIGHT_ANSWER = 'has no answer marked as right';
const MOST_ACCEPTED = 50;

function best(answers: Answer[]): Answer[] {
  const top = answers.reduce((most, { credit }) => Math.max(most, credit), 0);
  return answers.filter(({ credit }) => credit > 0 && credit === top);
}

/** A game gives all of the points or none. */
export function doubtPartCredit(answers: Answer[], doubt: (message: string) => void): void {
  const top = best(answers)[0]?.credit ?? 0;
  const partial = answers.filter(({ credit }) => credit > 0 && credit < top).slice(0, 5);
  const named = partial.map((answer) => `"${contentOf(answer).text.slice(0, 60)}"`).join(', ');
  if (named) doubt(`games give no partial credit, so ${named} will count as wrong`);
}

const multipleChoice: AnswerReader = (answers) => {
  const [right, tied] = best(answers);
  if (!right) return NO_RIGHT_ANSWER;
  if (tied || (right.credit < 100 && answers.some((other) => other !== right && other.credit > 0)))
    return 'is a multiple-answer question, which no game can ask';
  const contents = answers.map(contentOf);
  if (contents.some(({ text, media }) => !text && media.length > 0)) return 'has pictures or clips for choices';
  const choices = contents.map(({ text }) => text).filter(Boolean);
  const answer = contentOf(right).text;
  if (choices.indexOf(answer) !== choices.lastIndexOf(answer))
    return 'has a wrong choice that reads like the right one';
  return { answer, choices };
};

const trueOrFalse: AnswerReader = (answers) => {
  const [right, tied] = best(answers);
  if (!right || tied) return NO_RIGHT_ANSWER;
  const word = contentOf(right).text;
  if (!/^(true|false)$/i.test(word)) return multipleChoice(answers, () => {});
  return { answer: /^t/i.test(word) ? 'True' : 'False', choices: ['True', 'False'] };
};

/** Moodle takes a bare `*` to match anything. Inside an answer, authors more often mean a product. */
const shortAnswer: AnswerReader = (answers, doubt) => {
  const [answer, ...accept] = best(answers).flatMap(({ source }) => {
    const written = tidy(source);
    const core = written.replace(/^\*|(?<!\\)\*$/g, '');
    if (core && core !== written) doubt(`the wildcard * was left out of "${written.slice(0, 60)}"`);
    return core.replaceAll('\\*', '*') || [];
  });
  return answer ? { answer, accept } : NO_RIGHT_ANSWER;
};

/** From "value", "value:tolerance" or "low..high". */
function span(source: string): { value: string; low: number; high: number } | undefined {
  const [first = '', mark, second = '0', extra] = source.split(/(:|\.\.)/).map((part) => part.trim());
  const [one = NaN, other = NaN] = [first, second].map((part) => Number(part.replace(',', '.')));
  if (!first || extra || !Number.isFinite(one + other)) return undefined;
  if (mark !== '..') return { value: first, low: one - Math.abs(other), high: one + Math.abs(other) };
  return { value: String(Number(((one + other) / 2).toPrecision(12))), low: one, high: other };
}

const numerical: AnswerReader = (answers, doubt) => {
  const spans = best(answers).map(({ source }) => span(source));
  const [first, ...others] = spans;
  if (spans.length === 0) return NO_RIGHT_ANSWER;
  if (!first) return 'is a numerical question whose answer is not a number';
  const { value, low, high } = first;
  const accept = others.flatMap((other) => other?.value ?? []);
  if (low === high) return { answer: value, accept };
  const listable = Number.isInteger(low) && Number.isInteger(high) && high - low < MOST_ACCEPTED;
  const wholes = listable ? Array.from({ length: high - low + 1 }, (_, step) => String(low + step)) : [];
  doubt(
    `games have no tolerance, so only ${value}${listable ? ` and whole numbers from ${low} to ${high}` : ''} will count`,
  );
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
