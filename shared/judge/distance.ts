import { distance } from 'fastest-levenshtein';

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
