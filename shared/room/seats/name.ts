import * as z from 'zod';
import { LIMITS } from '../../core/limits.ts';
import { isObsceneName } from '../../core/obscene-name.ts';
import { refuse } from '../../core/problem.ts';

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;
const CONTROLS = /[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]/u;
/** Room for 24 characters that each carry marks, but not for a tower of marks on one. */
const MAX_CODE_UNITS = 120;

/** Two names are the same name when their keys are equal. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').replace(INVISIBLE, '').trim().toUpperCase().toLowerCase();
}

export function requireDecent(name: string): void {
  if (isObsceneName(name)) refuse('invalid_move', 'That name would be on the big screen. Choose another.');
}

export function refuseName(name: string): never {
  return refuse('name_taken', `Somebody here is already called ${name}. Add an initial, or use another name.`);
}

function fits(name: string): boolean {
  if (name.length <= LIMITS.nameLength) return true;
  return name.length <= MAX_CODE_UNITS && [...new Intl.Segmenter().segment(name)].length <= LIMITS.nameLength;
}

export const nameSchema = z
  .string()
  .overwrite((name) => name.normalize('NFC').replace(/\s+/g, ' ').trim())
  .refine((name) => nameKey(name) !== '' && fits(name), `must be 1 to ${LIMITS.nameLength} characters`)
  .refine((name) => !CONTROLS.test(name), 'must not hold control characters')
  .describe(`1 to ${LIMITS.nameLength} characters, in any script.`);
