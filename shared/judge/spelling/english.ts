import { doubleMetaphone } from 'double-metaphone';
import { inAmerican, isCommonWord, isRealWord } from '../words/dictionary.ts';
import { editDistance, isPlainWord, oneEditFrom, withoutDoubles } from './edits.ts';
import { twinsOf } from './twins.ts';

const MOST_EDITS = 4;

export function soundAlike(one: string, other: string): boolean {
  const sounds = doubleMetaphone(one);
  return doubleMetaphone(other).some((sound) => sound !== '' && sounds.includes(sound));
}

/** Whether a word is neither the key nor a form of it, so that a response which is nearer to it may have meant it. */
export function isRival(word: string, key: string): boolean {
  return inAmerican(word) !== key && !word.startsWith(key.slice(0, Math.max(4, key.length - 2)));
}

/** Whether what was typed is one edit from another real word. "Slovenea" is a slip for Slovenia, not for Slovakia. */
function hasNearerWord(key: string, typed: string): boolean {
  // Nobody who doubles the wrong letters, as in "harras", has another word in mind.
  if (withoutDoubles(key) === withoutDoubles(typed)) return false;
  for (const word of oneEditFrom(typed)) {
    if (isRealWord(word) && isRival(word, key)) return true;
  }
  return false;
}

/** Whether what was typed is a word in its own right, or is likely to be one that the list lacks. */
export function isAnotherWord(key: string, typed: string): boolean {
  // A foreign word in an English pack may have another gender: hermano and hermana.
  const otherGender = key.slice(0, -1) === typed.slice(0, -1) && /^(ao|oa)$/.test(key.slice(-1) + typed.slice(-1));
  if (isRealWord(typed) || (otherGender && !isRealWord(key))) return true;
  return twinsOf(key).some((twin) => editDistance(twin, typed, MOST_EDITS) < editDistance(key, typed, MOST_EDITS));
}

/** How many edits a slip may have. A short key allows fewer, because a few edits turn it into another word. */
function allowance(key: string, typed: string): number {
  if (key.length < 4)
    return isCommonWord(key) && typed.length > 2 && [...key].every((letter) => typed.includes(letter)) ? 1 : 0;
  const bySound = soundAlike(key, typed);
  // A short key that is in no word list is probably an abbreviation, where one letter matters: mRNA is not tRNA.
  if (key.length < 6 && !isRealWord(key)) return bySound && key[0] === typed[0] ? 1 : 0;
  if (key.length < 8) return bySound && key.length > 4 ? 2 : 1;
  if (bySound) return key.length < 11 ? 3 : 4;
  // Two other letters that also sound different make another word: liposome is no slip for lysosome.
  return key[0] === typed[0] && (key.length > 8 || key.length !== typed.length) ? 2 : 1;
}

/** How many edits make `typed` a slip for `key`, or undefined if it is another word. */
export function englishSlip(key: string, typed: string): number | undefined {
  const edits = editDistance(key, typed, MOST_EDITS);
  if (edits > MOST_EDITS || !isPlainWord(key) || !isPlainWord(typed) || isAnotherWord(key, typed)) return undefined;
  if (edits > allowance(key, typed) || (edits > 1 && hasNearerWord(key, typed))) return undefined;
  return edits;
}
