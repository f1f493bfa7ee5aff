import { LIMITS } from '../../shared/core/limits.ts';
import { SHARE } from '../../shared/judge/contract/key.ts';
import type { Pack, Question } from '../../shared/questions/schema.ts';
import type { Drafted } from './items.ts';
import { formOf, type Need } from './kinds.ts';

export const MOST_ACCEPTED = 50;
export const MOST_CHOICES = 26;
const MOST_DECOYS = 25;

export function isReadable(tolerance: Question['tolerance']): boolean {
  return typeof tolerance !== 'string' || SHARE.test(tolerance);
}

function excessOf({ accept = [], decoys = [], choices = [] }: Question): Need | undefined {
  if (accept.length > MOST_ACCEPTED) return 'tooManyAccepted';
  if (decoys.length > MOST_DECOYS) return 'tooManyDecoys';
  if (choices.length > MOST_CHOICES) return 'tooManyChoices';
  const tooLong = [...accept, ...decoys, ...choices].some((line) => line.length > LIMITS.questionLength);
  return tooLong ? 'lineTooLong' : undefined;
}

/** What keeps the server from taking a question, or nothing if it is finished. */
export function needOf(question: Question): Need | undefined {
  if (!question.text) return 'needsText';
  return formOf(question).need(question) ?? (isReadable(question.tolerance) ? excessOf(question) : 'needsTolerance');
}

function withoutAside(drafted: Drafted): Question {
  if (!drafted.aside) return drafted;
  const { aside: _aside, ...question } = drafted;
  return question;
}

/** All of a draft that may leave the browser. */
export function finishedPack(pack: Pack): Pack {
  return { ...pack, questions: pack.questions.filter((question) => !needOf(question)).map(withoutAside) };
}
