import words from '../../shared/messages/en/site/pupil.ts';
import { CODE_LETTERS, PASS_LENGTH, tidyCode } from '../../shared/school/contract/codes.ts';

/** A pass from what was typed, or from its whole link. Otherwise, what is wrong with it. */
export function readPass(typed: string): { pass: string } | { mistake: string } {
  const code = typed.replace(/^.*\/me#/, '');
  const pass = tidyCode(code, PASS_LENGTH);
  if (pass) return { pass };
  const characters = [...code].filter((one) => tidyCode(one, 0) === undefined);
  const character = characters.find((one) => !CODE_LETTERS.includes(one.normalize('NFKC').toUpperCase()));
  if (character) return { mistake: words.stranger({ character: character.toUpperCase() }) };
  return { mistake: words.length({ length: PASS_LENGTH, typed: characters.length }) };
}
