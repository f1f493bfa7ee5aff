import * as z from 'zod';
import { LIMITS } from '../../core/limits.ts';
import { isObsceneName } from '../../core/obscene-name.ts';
import { saying } from '../../core/parse.ts';
import { refuse } from '../../core/problem.ts';
import fieldWords from '../../messages/en/server/fields.ts';
import words from '../../messages/en/server/room.ts';

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;
const CONTROLS = /[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]/u;
/** Enough for 24 characters with a few combining marks each, but not for hundreds of marks stacked on one letter. */
const MAX_CODE_UNITS = 120;

/** Two names are the same name when their keys are equal. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').replace(INVISIBLE, '').trim().toUpperCase().toLowerCase();
}

export function requireDecent(name: string): void {
  if (isObsceneName(name)) refuse('invalid_move', words.rudeName());
}

export function refuseName(name: string): never {
  return refuse('name_taken', words.nameTaken({ name }));
}

function fits(name: string): boolean {
  if (name.length <= LIMITS.nameLength) return true;
  return name.length <= MAX_CODE_UNITS && [...new Intl.Segmenter().segment(name)].length <= LIMITS.nameLength;
}

export const nameSchema = z
  .string()
  .overwrite((name) => name.normalize('NFC').replace(/\s+/g, ' ').trim())
  .refine((name) => nameKey(name) !== '' && fits(name), saying(fieldWords.nameLength({ most: LIMITS.nameLength })))
  .refine((name) => !CONTROLS.test(name), saying(fieldWords.controls()))
  .describe(`1 to ${LIMITS.nameLength} characters, in any script.`);
