import { LIMITS } from '../../core/limits.ts';
import type { Choice, Given, Written } from './kind.ts';

// The site uses this too, so it imports no schema and no judge.

/** Some choices on one line. It has no "and", since a pack may be in any language. */
export function inWords(texts: readonly string[]): string {
  return texts.join(texts.some((text) => text.includes(',')) ? '; ' : ', ');
}

/** The answer that is made from a question's right choices, cut to the length that an answer may have. */
export function answerFrom(texts: readonly string[]): string {
  const whole = inWords(texts);
  if (whole.length <= LIMITS.questionLength) return whole;
  return `${whole.slice(0, LIMITS.questionLength - 1).replace(/\p{Cs}$/u, '')}…`;
}

/** An author's own answer stands, unless it is just one of the choices, which would tell only a part of it. */
export function answerOfSeveral({ answer, choices = [], answers = [] }: Written): string {
  const isWhole = answer !== undefined && !choices.includes(answer);
  return isWhole ? answer : answerFrom(choices.filter((choice) => answers.includes(choice)));
}

/** What a player sent, as their own phone shows it back. */
export function sentInWords({ text, choice, choices: letters }: Given, choices: readonly Choice[] | null): string {
  const texts = (letters ?? [choice]).flatMap((letter) => choices?.find((one) => one.letter === letter)?.text ?? []);
  return text ?? inWords(texts);
}
