// Reads the replies to a question that the nearest number wins.

import type { Key } from '../contract/key.ts';
import { figuresOfAmount } from './amount.ts';
import { measures } from './measure.ts';
import type { Quantity } from './quantity.ts';
import { changesTheNumber } from './sentence.ts';
import { Wording } from './wording.ts';

/** An amount whose words cannot be read, such as "3 one-way streets", still has its figures. */
function readAnswer(answer: string, question: Wording): Quantity | undefined {
  const figures = figuresOfAmount(answer, question.marks.decimal);
  const read = question.read(answer);
  if (read || figures === undefined) return read;
  const nothing = { units: [], number: [], unit: [], before: [], after: [] };
  return { ...nothing, value: figures, form: 'decimal', isForeign: false };
}

/** The response's number in the key's unit, if it is one number and its unit measures the same thing. */
export function readGuess({ answer, text, language }: Key, response: string): number | undefined {
  const question = new Wording(text, language);
  const key = readAnswer(answer, question);
  if (!key || response.trim() === answer.trim()) return key?.value;

  const given = question.read(response);
  if (!given || [...given.before, ...given.after].some((word) => changesTheNumber(word, key))) return undefined;
  // A response that can be taken in two ways, such as "9 tons", gets the benefit of the doubt.
  return measures(key, given, question)
    .map(({ value }) => value)
    .filter(Number.isFinite)
    .sort((one, other) => Math.abs(one - key.value) - Math.abs(other - key.value))[0];
}

/** The unit in which a guess that names none is taken, if the key has one. */
export function unitOf({ answer, text, language }: Key): string | undefined {
  const pieces = readAnswer(answer, new Wording(text, language))?.unit ?? [];
  return (
    pieces
      .map((piece) => (piece.isAttached ? piece.text : ` ${piece.text}`))
      .join('')
      .trim() || undefined
  );
}
