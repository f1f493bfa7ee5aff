import * as z from 'zod';
import { LIMITS } from '../../core/limits.ts';
import { nameKey } from '../../core/name-key.ts';
import { isObsceneName } from '../../core/obscene-name.ts';
import { saying } from '../../core/parse.ts';
import { refuse } from '../../core/problem.ts';
import fieldWords from '../../messages/en/server/fields.ts';
import words from '../../messages/en/server/room.ts';

const CONTROLS = /[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]/u;

export function requireDecent(name: string): void {
  if (isObsceneName(name)) refuse('invalid_move', words.rudeName());
}

export function refuseName(name: string): never {
  return refuse('name_taken', words.nameTaken({ name }));
}

function charactersOf(name: string): string[] {
  return [...new Intl.Segmenter().segment(name)].map(({ segment }) => segment);
}

function fits(name: string, most: number): boolean {
  return name.length <= most || (name.length <= LIMITS.nameCodeUnits && charactersOf(name).length <= most);
}

/** A name from a class's list, cut to the length of a seat's. A `number` above 1 tells it from another player's. */
export function asSeatName(name: string, number = 1): string {
  const ending = number > 1 ? ` ${number}` : '';
  if (fits(name + ending, LIMITS.nameLength)) return name + ending;
  const kept = charactersOf(name).slice(0, LIMITS.nameLength - 1 - ending.length);
  return `${kept.join('').trim()}…${ending}`;
}

export function nameOfAtMost(most: number): z.ZodString {
  return z
    .string()
    .overwrite((name) => name.normalize('NFC').replace(/\s+/g, ' ').trim())
    .refine((name) => nameKey(name) !== '' && fits(name, most), saying(fieldWords.nameLength({ most })))
    .refine((name) => !CONTROLS.test(name), saying(fieldWords.controls()))
    .describe(`1 to ${most} characters, in any script.`);
}

export const nameSchema = nameOfAtMost(LIMITS.nameLength);
