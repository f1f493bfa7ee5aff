import { distance } from 'fastest-levenshtein';

const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];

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

export function* oneEditFrom(word: string): Generator<string> {
  for (let index = 0; index <= word.length; index++) {
    const [head, tail] = [word.slice(0, index), word.slice(index)];
    yield head + tail.slice(1);
    yield head + tail.charAt(1) + tail.charAt(0) + tail.slice(2);
    for (const letter of ALPHABET) yield* [head + letter + tail, head + letter + tail.slice(1)];
  }
}

/** Whether a word is spelt with the letters that the word lists have, and is short enough to be in one. */
export function isPlainWord(word: string): boolean {
  return /^[a-z]{1,45}$/.test(word);
}

export function withoutDoubles(word: string): string {
  return word.replace(/(.)\1+/gu, '$1');
}
