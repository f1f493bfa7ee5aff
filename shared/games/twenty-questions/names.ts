import { distance } from 'fastest-levenshtein';
import { withoutAccents } from '../../core/without-accents.ts';
import { namesOf } from './matrix.ts';
import { thingKey } from './things.ts';

// Finds what somebody has typed among the things of a matrix.

/** Shorter keys are not taken for plurals, so that "Cs" is not "C". */
const SHORTEST_STEM = 3;
const LETTERS_FOR_EACH_SLIP = 3.5;

function singulars(key: string): string[] {
  const stems = [key.replace(/s$/, ''), key.replace(/(?<=[sxzo]|[cs]h)es$/, ''), key.replace(/ies$/, 'y')];
  return stems.filter((stem) => stem !== key && stem.length >= SHORTEST_STEM);
}

/** The thing that goes by this name: by its whole spelling, by one of its names, or as a plural or a singular of one. */
export function findThing(things: readonly string[], typed: string): string | undefined {
  if (things.includes(typed)) return typed;
  const wanted = namesOf(typed).map(thingKey);
  const wantedSingulars = wanted.flatMap(singulars);
  const keys = things.map((thing) => namesOf(thing).map(thingKey));
  const tests = [
    (own: string[]): boolean => own.join() === wanted.join(),
    (own: string[]): boolean => own.some((key) => wanted.includes(key)),
    (own: string[]): boolean =>
      own.some((key) => wantedSingulars.includes(key) || singulars(key).some((stem) => wanted.includes(stem))),
  ];
  return things[tests.map((test) => keys.findIndex(test)).find((row) => row >= 0) ?? -1];
}

/** How far a name is from what was typed: begun, held as a word, misspelt, or held anywhere. Infinity if it is unlike. */
function unlikeness(name: string, typed: string): number {
  if (name.startsWith(typed)) return 1;
  if (` ${name}`.includes(` ${typed}`) || ` ${typed} `.includes(` ${name} `)) return 2;
  const slips = distance(name, typed);
  if (slips <= typed.length / LETTERS_FOR_EACH_SLIP) return 2 + slips / typed.length;
  return name.includes(typed) ? 3 : Infinity;
}

/** The things that may be meant, the likeliest first. */
export function thingsLike(things: readonly string[], typed: string): string[] {
  const same = findThing(things, typed);
  const plain = (text: string): string => withoutAccents(text).replace(/^(an?|the) +/, '');
  const wanted = plain(typed.trim());
  return things
    .map((thing) => {
      const far = thing === same ? 0 : Math.min(...namesOf(thing).map((name) => unlikeness(plain(name), wanted)));
      return { thing, far };
    })
    .filter(({ far }) => far < Infinity)
    .sort((one, other) => one.far - other.far)
    .map(({ thing }) => thing);
}
