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

function fits(name: string): boolean {
  if (name.length <= LIMITS.nameLength) return true;
  return name.length <= LIMITS.nameCodeUnits && [...new Intl.Segmenter().segment(name)].length <= LIMITS.nameLength;
}

export const nameSchema = z
  .string()
  .overwrite((name) => name.normalize('NFC').replace(/\s+/g, ' ').trim())
  .refine((name) => nameKey(name) !== '' && fits(name), saying(fieldWords.nameLength({ most: LIMITS.nameLength })))
  .refine((name) => !CONTROLS.test(name), saying(fieldWords.controls()))
  .describe(`1 to ${LIMITS.nameLength} characters, in any script.`);
