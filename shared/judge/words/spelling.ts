import { doubleMetaphone } from 'double-metaphone';
import { distance } from 'fastest-levenshtein';
import { inAmerican, isCommonWord, isProperName, isRealWord } from './dictionary.ts';

/** The number of edits between two words, where swapping neighbours is one. Past `limit` it may give infinity. */
export function editDistance(one: string, other: string, limit: number): number {
  if (Math.abs(one.length - other.length) > limit) return Infinity;
  let least = distance(one, other);
  if (least < 2 || least > limit + 1) return least;
  for (let index = 0; index + 1 < one.length; index++) {
    const swapped = one.slice(0, index) + one.charAt(index + 1) + one.charAt(index) + one.slice(index + 2);
    least = Math.min(least, 1 + distance(swapped, other));
  }
  return least;
}

/** A plural's ending, and its singular's. */
const PLURALS =
  's: es: ies:y ves:f ves:fe i:us ae:a es:is ices:ix ices:ex ia:ium ta:tum va:vum ria:rion ena:enon lla:llum ata:a men:man ice:ouse eet:oot eeth:ooth eese:oose ren: en:'
    .split(' ')
    .map((pair) => pair.split(':') as [string, string]);
const EN_PLURALS = /^(oxen|children)$/;

/** Affixes that make different terms of science. Changing one is never a slip, even if the word list lacks the term. */
const TWINS = [
  /^(hyper|hypo|iso)/,
  /^(endo|exo|ecto)/,
  /^(inter|intra)/,
  /^(micro|macro)/,
  /(?<=nitr|sulf|phosph|chlor|brom|iod|fluor|arsen|selen|cyan)(ate|ite|ide)s?$/,
  /(ane|ene|yne)s?$/,
  /(anol|anal)s?$/,
  /(?<=[a-z]{3})(ose|ase)s?$/,
];
const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];

function isPluralOf(plural: string, singular: string): boolean {
  // Mars and Paris are not plurals, and Williams is not William.
  if (singular.length < 3 && singular !== 'ox') return false;
  if (isProperName(plural) && (!isCommonWord(singular) || singular === 'mar')) return false;
  return PLURALS.some(([ending, instead]) => {
    if (!plural.endsWith(ending) || plural.slice(0, -ending.length) + instead !== singular) return false;
    if (ending === 's') return !singular.endsWith('s');
    if (ending === 'es' && !instead) return /([sxzo]|[cs]h)$/.test(singular);
    return instead ? isCommonWord(singular) : EN_PLURALS.test(plural);
  });
}

/** Whether both are forms of one verb, as "melts", "melted" and "melting" are. */
function sameVerb(one: string, other: string): boolean {
  const stem = (word: string): string | undefined => /^([a-z]{4,}?)(?:ed|ing|e?s|e)$/.exec(word)?.[1];
  const inflected = /(ed|ing)$/;
  if (!inflected.test(one) && !inflected.test(other)) return false;
  return stem(one) !== undefined && stem(one) === stem(other) && isCommonWord(one) && isCommonWord(other);
}

export function sameWord(one: string, other: string): boolean {
  return (
    one === other || (one[0] === other[0] && (isPluralOf(one, other) || isPluralOf(other, one) || sameVerb(one, other)))
  );
}

export function soundAlike(one: string, other: string): boolean {
  const sounds = doubleMetaphone(one);
  return doubleMetaphone(other).some((sound) => sound !== '' && sounds.includes(sound));
}

function areTwins(key: string, typed: string): boolean {
  return TWINS.some((affix) => {
    const [one, other] = [affix.exec(key)?.[1], affix.exec(typed)?.[1]];
    return one && other && one !== other && key.replace(affix, '') === typed.replace(affix, '');
  });
}

function* oneEditFrom(word: string): Generator<string> {
  for (let index = 0; index <= word.length; index++) {
    const [head, tail] = [word.slice(0, index), word.slice(index)];
    yield head + tail.slice(1);
    yield head + tail.charAt(1) + tail.charAt(0) + tail.slice(2);
    for (const letter of ALPHABET) yield* [head + letter + tail, head + letter + tail.slice(1)];
  }
}

/**
 * Whether what was typed is one edit from a real word other than the key or a form of it. "Nitrit" is a slip for
 * nitrite, so it must not pass for nitrate, however alike they sound.
 */
function hasNearerWord(key: string, typed: string): boolean {
  const stem = key.slice(0, Math.max(4, key.length - 2));
  for (const word of oneEditFrom(typed)) {
    if (isRealWord(word) && inAmerican(word) !== key && (!word.startsWith(stem) || areTwins(key, word))) return true;
  }
  return false;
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
  return key[0] === typed[0] ? 2 : 1;
}

/** How many edits make `typed` a slip for `key`, or undefined if it is another word. */
export function slipCost(key: string, typed: string): number | undefined {
  const edits = editDistance(key, typed, 4);
  // Without a word list for the script, a slip cannot be told from another word.
  if (edits > 4 || !/^[a-z]+$/.test(key + typed) || isRealWord(typed) || areTwins(key, typed)) return undefined;
  if (edits > allowance(key, typed) || (edits > 1 && hasNearerWord(key, typed))) return undefined;
  return edits;
}
