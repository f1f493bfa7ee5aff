import { onDemand } from '../../core/on-demand.ts';

type Table = Record<string, string>;
type Lists = Record<'common' | 'names' | 'given' | 'american' | 'places' | 'capitals', Table>;

// Nothing is unpacked, so that the list costs a cold start little.
const lists = onDemand<Lists>(() => require('./lists/en.json'));

function lookUp(table: Table, key: string): string | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

function shelved(shelves: Table, word: string): boolean {
  return lookUp(shelves, word.slice(0, 3))?.includes(` ${word.slice(3)} `) ?? false;
}

export function isCommonWord(word: string): boolean {
  return shelved(lists().common, word);
}

export function isProperName(word: string): boolean {
  return shelved(lists().names, word);
}

export function isGivenName(word: string): boolean {
  return shelved(lists().given, word);
}

export function isRealWord(word: string): boolean {
  return isCommonWord(word) || isProperName(word);
}

export function inAmerican(word: string): string {
  return lookUp(lists().american, word) ?? word;
}

/** For a state, its country; for a country, its continent; for a continent, nothing but still a string. */
export function regionAround(place: string): string | undefined {
  return lookUp(lists().places, place);
}

export function countryOfCapital(city: string): string | undefined {
  return lookUp(lists().capitals, city);
}

/** The words and names that have the same first three letters as this one. */
export function wordsBeginningLike(word: string): string[] {
  const start = word.slice(0, 3);
  const shelves = [lists().common, lists().names].map((table) => lookUp(table, start) ?? '');
  return shelves.flatMap((shelf) => shelf.split(' ').slice(1, -1)).map((rest) => start + rest);
}
