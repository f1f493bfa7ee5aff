import { isProperName, isRealWord } from '../words/dictionary.ts';
import type { Tongue } from '../words/tongue.ts';
import { editDistance, isPlainWord, oneEditFrom } from './edits.ts';
import { englishSlip } from './english.ts';
import { saidAlike } from './sounds.ts';
import { twinsOf } from './twins.ts';

const MOST_EDITS = 3;
/** Two words of one language seldom differ by a mere stumble of the fingers once they are this long. */
const LONG_WORD = 8;
/** A word's last letters may be its inflection, where any change makes another form. */
const ENDING = 4;
/** Latin, Greek and Cyrillic. In other scripts one character says too much for a swap to be safe. */
const ALPHABETIC = /^[a-zα-ωа-ԯ]+$/;

/** An English word is never a slip either: "elephant" is not how to spell elefante. */
function isWord(word: string, tongue: Tongue): boolean {
  return tongue.entries(word).length > 0 || isRealWord(word);
}

/** Whether a word in a pack of another language is known as an English one, and not as one of its own. */
export function isBorrowed(word: string, tongue: Tongue): boolean {
  return tongue.hasOwnList && isRealWord(word) && tongue.entries(word).every(({ kind }) => kind === 'name');
}

function slipByList(key: string, typed: string, edits: number, tongue: Tongue): boolean {
  if (!isPlainWord(key) || !isPlainWord(typed) || key.length < 4) return false;
  if (saidAlike(key, typed, tongue.code)) return edits <= (key.length < LONG_WORD ? 2 : MOST_EDITS);
  // A short key that is in no word list is probably an abbreviation, where one letter matters.
  if (edits === 1) return key.length > 5 || tongue.entries(key).length > 0;
  if (edits > 2 || key.length < LONG_WORD || key[0] !== typed[0]) return false;
  return ![...oneEditFrom(typed)].some((word) => tongue.entries(word).length > 0);
}

/** With no list to ask, a slip is only a swap, or a change that cannot be heard, before the ending of a long word. */
function isStumble(key: string, typed: string, edits: number, tongue: Tongue): boolean {
  if (Math.min(key.length, typed.length) < LONG_WORD || key.slice(-ENDING) !== typed.slice(-ENDING)) return false;
  if (edits > 2 || !ALPHABETIC.test(key)) return false;
  const sorted = (word: string): string => [...word].sort().join('');
  return saidAlike(key, typed, tongue.code) || (edits === 1 && sorted(key) === sorted(typed));
}

/** A language with no list may share a word or a name with English, and then only a word's ending is in doubt. */
function isEnglishSlip(key: string, typed: string): boolean {
  if (key.length < 7 || !isRealWord(key) || englishSlip(key, typed) !== 1) return false;
  // A name may lose its last letter, or have it swapped, but a new one may be its gender: Alexandre, Alexandra.
  return (
    key.slice(-2) === typed.slice(-2) ||
    (isProperName(key) &&
      key.length >= LONG_WORD &&
      typed.length <= key.length &&
      key.includes(typed.slice(-1), key.length - 2))
  );
}

/** How many edits make `typed` a slip for `key` in a language other than English, or undefined if it may be a word. */
export function foreignSlip(key: string, typed: string, tongue: Tongue): number | undefined {
  const edits = editDistance(key, typed, MOST_EDITS);
  if (edits > MOST_EDITS || isWord(typed, tongue) || twinsOf(key).includes(typed)) return undefined;
  if (isBorrowed(key, tongue)) return englishSlip(key, typed);
  const isSlip = tongue.hasOwnList
    ? slipByList(key, typed, edits, tongue)
    : isStumble(key, typed, edits, tongue) || isEnglishSlip(key, typed);
  return isSlip ? edits : undefined;
}

/** Other languages are spelt more regularly than English, so a child's spelling must have the very same sounds. */
export function foreignByEar(key: string, typed: string, tongue: Tongue): number | undefined {
  return key.length > 2 && !isWord(typed, tongue) && saidAlike(key, typed, tongue.code) ? 0 : undefined;
}
