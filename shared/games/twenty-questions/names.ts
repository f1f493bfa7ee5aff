import { distance } from 'fastest-levenshtein';
import { LRUCache } from 'lru-cache';
import { LIMITS } from '../../core/limits.ts';
import { withoutAccents } from '../../core/without-accents.ts';
import { namesOf } from './matrix.ts';
import { thingKey } from './things.ts';

// Finds what somebody has typed among the things of a matrix.

/** Shorter keys are not taken for plurals, so that "Cs" is not "C". */
const SHORTEST_STEM = 3;
const LETTERS_FOR_EACH_SLIP = 3;

interface Spellings {
  whole: string;
  /** For each of its names. */
  keys: string[];
  /** For "Hydrogen (H)" that of hydrogen, and for "grey/gray" one for each. */
  parts: string[];
  searched: string[];
}

function searchable(text: string): string {
  return withoutAccents(text).replace(/^(an?|the) +/, '');
}

/** Working these out for every thing would take most of a move. */
const spellings = new LRUCache<string, Spellings>({
  max: 4 * LIMITS.matrixThings,
  memoMethod: (thing) => ({
    whole: thingKey(thing),
    keys: namesOf(thing).map(thingKey),
    parts: thing.replace(/\(.*/, '').split('/').map(thingKey),
    searched: namesOf(thing).map(searchable),
  }),
});

/** People type a guess as they would say it: "Is it a fox?" */
export function nameIn(typed: string): string {
  return typed.replace(/^(i think )?(is it|was it|it is|it was|it['’]?s) +/i, '').replace(/[\s?]+$/, '');
}

/** The thing that is spelt the same, or else the first that shares a name with this. */
export function findByName(things: readonly string[], name: string): string | undefined {
  if (things.includes(name)) return name;
  const { whole, keys } = spellings.memo(name);
  // "mum/mom" is two names of one thing, but "AC/DC" is not the thing "DC".
  const halves = name.split('/').map(thingKey);
  const isShared = (own: string[]): boolean =>
    keys.some((key) => own.includes(key)) || halves.every((key) => own.includes(key));
  return (
    things.find((thing) => spellings.memo(thing).whole === whole) ??
    things.find((thing) => isShared(spellings.memo(thing).keys))
  );
}

function findSingular(things: readonly string[], key: string): string | undefined {
  const stems = [key.replace(/s$/, ''), key.replace(/(?<=[sxzo]|[cs]h)es$/, ''), key.replace(/ies$/, 'y')];
  const singulars = stems.filter((stem) => stem !== key && stem.length >= SHORTEST_STEM);
  return things.find((thing) => spellings.memo(thing).keys.some((own) => singulars.includes(own)));
}

function findOnlyHolder(things: readonly string[], key: string): string | undefined {
  const [holder, another] = things.filter((thing) => spellings.memo(thing).parts.includes(key));
  return another ? undefined : holder;
}

/** The thing of this name, or else the one of which it is the plural, or the only one whose name has it as a part. */
export function findThing(things: readonly string[], typed: string): string | undefined {
  const key = thingKey(typed);
  return findByName(things, typed) ?? findSingular(things, key) ?? findOnlyHolder(things, key);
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
  const wanted = searchable(typed.trim());
  const farOf = (thing: string): number =>
    thing === same ? 0 : Math.min(...spellings.memo(thing).searched.map((name) => unlikeness(name, wanted)));
  return things
    .map((thing) => ({ thing, far: farOf(thing) }))
    .filter(({ far }) => far < Infinity)
    .sort((one, other) => one.far - other.far)
    .map(({ thing }) => thing);
}
