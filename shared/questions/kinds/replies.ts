import * as z from 'zod';
import { LIMITS } from '../../core/limits.ts';
import { saying } from '../../core/parse.ts';
import { refuse } from '../../core/problem.ts';
import fieldWords from '../../messages/en/server/fields.ts';
import words from '../../messages/en/server/kinds.ts';
import { listOf } from '../../messages/lists.ts';
import { inWords } from './in-words.ts';
import type { Choice, Given, Mark } from './kind.ts';

// What the kinds share in reading a reply.

export function typedIn({ text }: Given): string {
  if (text === undefined) refuse('invalid_move', words.noChoices());
  return text.trim() || refuse('invalid_move', words.emptyAnswer());
}

/** A reply of several letters tells its choices apart by their texts. */
export function distinctTexts(): z.ZodType<string[]> {
  return z.array(z.string()).refine((texts) => new Set(texts).size === texts.length, saying(fieldWords.repeats()));
}

export function lettersOf(choices: readonly Choice[]): string[] {
  return choices.map(({ letter }) => letter);
}

/** The choices that have these texts, in the order of the texts. */
export function choicesCalled(texts: readonly string[] = [], choices: readonly Choice[] | null): Choice[] {
  return texts.flatMap((text) => choices?.find((choice) => choice.text === text) ?? []);
}

/** The choices that a reply names, in its order. As text, the letters may run together or have anything between them. */
export function pickedIn({ text, choice, choices: sent }: Given, choices: readonly Choice[] | null): Choice[] {
  const letters = sent ?? (choice ?? text)?.normalize('NFKC').match(/[\p{L}\p{N}]/gu) ?? [];
  const picked = letters.flatMap((letter) => choices?.find((one) => one.letter === letter.trim().toUpperCase()) ?? []);
  if (picked.length === 0 || new Set(picked).size < letters.length) {
    refuse('invalid_move', words.useLetters({ letters: listOf(lettersOf(choices ?? [])) }));
  }
  return picked;
}

/** A choice's letter and its first words. It stops before any maths, which could not be drawn in part. */
function opening({ letter, text }: Choice, length: number): string {
  const start = text.length <= length ? text : text.slice(0, length + 1).replace(/\s*\S*$/, '');
  const kept = start === text ? text : `${start.replace(/\s*[$\\].*/s, '')}…`;
  return `${letter}: ${kept}`;
}

/** A reply of several choices. A whole class's are stored and shown, so none is much longer than a typed answer. */
export function replyOf(picked: Choice[]): Pick<Mark, 'response' | 'figure'> {
  const whole = inWords(picked.map(({ text }) => text));
  const share = Math.floor(LIMITS.answerLength / picked.length);
  const response = whole.length <= LIMITS.answerLength ? whole : inWords(picked.map((one) => opening(one, share)));
  return { response, figure: { letters: lettersOf(picked) } };
}
