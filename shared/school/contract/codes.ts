// Codes that people type: a pupil's pass, and the code on a classroom computer. This file imports nothing, so the site
// may use it.

/** There are no vowels, so no code spells a word, and no digits, so a phone's keyboard need not be switched. */
export const CODE_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';

/**
 * There are 4 × 10¹⁵ passes. At the 2,000 requests a second of the largest stage, hitting any of 10,000 pupils' would
 * take six years on average.
 */
export const PASS_LENGTH = 12;

export const PAIRING_LENGTH = 8;

/** A code as it is printed, from what was typed in any case and with any spacing. Undefined if it cannot be one. */
export function tidyCode(typed: string, length: number): string | undefined {
  const letters = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, '');
  const isCode = letters.length === length && [...letters].every((letter) => CODE_LETTERS.includes(letter));
  return isCode ? letters.replace(/(.{4})(?=.)/g, '$1-') : undefined;
}

/** In an assignment's place, each pupil's own practice. */
export const PRACTICE = 'practice';
