import words from '../../shared/messages/en/site/pupil.ts';
import { CODE_LETTERS, PASS_LENGTH, tidyCode } from '../../shared/school/contract/codes.ts';

/** A pass from what was typed, or from its whole link. Otherwise, what is wrong with it. */
export function readPass(typed: string): { pass: string } | { slip: string } {
  const code = typed.replace(/^.*\/me#/, '');
  const pass = tidyCode(code, PASS_LENGTH);
  if (pass) return { pass };
  const characters = [...code].filter((one) => tidyCode(one, 0) === undefined);
  const character = characters.find((one) => !CODE_LETTERS.includes(one.normalize('NFKC').toUpperCase()));
  if (character) return { slip: words.stranger({ character: character.toUpperCase() }) };
  return { slip: words.length({ length: PASS_LENGTH, typed: characters.length }) };
}
