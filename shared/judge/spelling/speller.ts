import type { Tongue } from '../words/tongue.ts';
import { englishByEar } from './by-ear.ts';
import { englishSlip } from './english.ts';
import { foreignByEar, foreignSlip, isBorrowed } from './foreign.ts';
import { sameEnglishWord } from './forms.ts';

/** Compares two words, each folded and in lower case. */
export interface Speller {
  /** Whether both are one word, if in different forms. */
  sameWord(one: string, other: string): boolean;
  /** How bad a slip `typed` is for `key`, or undefined if it is another word. */
  slipCost(key: string, typed: string): number | undefined;
}

/** A spelling by ear costs more than most slips, so that a slip for a decoy outweighs it. */
const BY_EAR = 3;

export function usualSpeller(tongue: Tongue): Speller {
  if (tongue.isEnglish) return { sameWord: sameEnglishWord, slipCost: englishSlip };
  return {
    sameWord: (one, other) =>
      one === other || (sameEnglishWord(one, other) && isBorrowed(one, tongue) && isBorrowed(other, tongue)),
    slipCost: (key, typed) => foreignSlip(key, typed, tongue),
  };
}

export function lenientSpeller(tongue: Tongue): Speller {
  const usual = usualSpeller(tongue);
  function byEar(key: string, typed: string): number | undefined {
    const isEnglish = tongue.isEnglish || (isBorrowed(key, tongue) && tongue.entries(typed).length === 0);
    const gap = isEnglish ? englishByEar(key, typed) : foreignByEar(key, typed, tongue);
    return gap === undefined ? undefined : BY_EAR + gap;
  }
  return { ...usual, slipCost: (key, typed) => usual.slipCost(key, typed) ?? byEar(key, typed) };
}
