import { at, best, groupBy, range, split } from '../core/lists.ts';
import { pick, type Random, shuffled } from '../core/random.ts';
import words from '../messages/en/server/names.ts';
import { allOf } from '../messages/lists.ts';
import { say } from '../messages/message.ts';
import type { Question } from './schema.ts';

const COLUMNS = 6;
export const ROWS = 5;
export const BOARD_SIZE = COLUMNS * ROWS;
/** The fewest questions that a board can be made of. */
export const FEWEST_QUESTIONS = 5;
const SHORTEST_OWN_COLUMN = 3;
/** A shared column names its categories if a heading has room for them. */
const MOST_NAMED = 3;
const LONGEST_HEADING = 40;

/** Places in the pack, easiest first, under one heading. */
export interface DealtColumn {
  category: string;
  places: number[];
}

export interface ColumnDeal {
  questions: readonly Question[];
  /** The places that may be dealt. */
  pool: readonly number[];
  /** Categories that the game has already had, which come last. */
  had: ReadonlySet<string>;
  random: Random;
}

export function categoryOf(question: Question): string {
  return question.category || say(words.noCategory());
}

/** A full board, or the whole pool if that is less: one category to a column where it has enough, and several where not. */
export function dealColumns({ questions, pool, had, random }: ColumnDeal): DealtColumn[] {
  const heading = (place: number): string => categoryOf(at(questions, place));
  const easiestFirst = (places: readonly number[]): number[] =>
    places.toSorted((a, b) => compareDifficulty(at(questions, a), at(questions, b)) || a - b);

  let groups = shuffled(random, [...groupBy(pool, heading).values()])
    .map(easiestFirst)
    .sort((a, b) => Number(had.has(heading(at(a, 0)))) - Number(had.has(heading(at(b, 0)))));
  const columns: number[][] = [];

  // Each category gives one column before any gives a second.
  while (columns.length < COLUMNS && groups.some((group) => group.length >= ROWS)) {
    groups = groups.map((group) => {
      if (group.length < ROWS || columns.length === COLUMNS) return group;
      const column = split(group, ROWS).map((band) => pick(random, band));
      columns.push(column);
      return group.filter((place) => !column.includes(place));
    });
  }

  const leftovers = groups.filter((group) => group.length > 0).sort((a, b) => b.length - a.length);
  columns.push(...shareColumns(leftovers, COLUMNS - columns.length).map(easiestFirst));
  // With nothing to choose between, the author's order is kept, so that "Part 1" comes before "Part 2".
  if (pool.length <= BOARD_SIZE) columns.sort((a, b) => Math.min(...a) - Math.min(...b));

  return numberRepeats(columns.map((places) => ({ category: headingOver(places.map(heading)), places })));
}

/**
 * Fits groups that are each short of a column, longest first, into `free` columns. It splits as few as it can, then
 * leaves as many as it can a column of their own, and then uses as few columns as it can.
 */
function shareColumns(groups: number[][], free: number): number[][] {
  if (groups.length <= free) return groups;
  const cards = groups.flat().slice(0, free * ROWS);
  const dealt = groups.map(({ length }) => cards.splice(0, length)).filter(({ length }) => length > 0);
  // The longest are the ones to split, since that makes the most room. With all of them split, they are sure to fit.
  for (let splits = 0; ; splits++) {
    const whole = dealt.slice(splits);
    for (let alone = whole.filter(({ length }) => length >= SHORTEST_OWN_COLUMN).length; alone >= 0; alone--) {
      for (let count = 0; alone + count <= free; count++) {
        const shared = fillColumns(count, whole.slice(alone), dealt.slice(0, splits));
        if (shared) return [...whole.slice(0, alone), ...shared];
      }
    }
  }
}

/** Puts each of `whole` into one column, and `loose` into the gaps in the longest pieces that fit. Null if they do not fit. */
function fillColumns(count: number, whole: number[][], loose: number[][]): number[][] | null {
  const columns = range(count).map((): number[] => []);
  const pieces = [...whole, ...loose];
  for (const [index, piece] of pieces.entries()) {
    const [emptiest] = best(columns, ({ length }) => -length);
    const room = emptiest ? ROWS - emptiest.length : 0;
    if (!emptiest || room < (index < whole.length ? piece.length : 1)) return null;
    emptiest.push(...piece.slice(0, room));
    if (piece.length > room) pieces.push(piece.slice(room));
  }
  return columns;
}

/** A heading that is true of every card under it, led by the category that has most of them. */
function headingOver(categories: string[]): string {
  const cardsOf = (name: string): number => categories.filter((category) => category === name).length;
  const names = [...new Set(categories)].sort().sort((a, b) => cardsOf(b) - cardsOf(a));
  const [all, mixed] = [allOf(names), say(words.noCategory())];
  const canName = names.length <= MOST_NAMED && all.length <= LONGEST_HEADING && !names.includes(mixed);
  return names.length === 1 || canName ? all : mixed;
}

function compareDifficulty(a: Question, b: Question): number {
  return (a.difficulty ?? 3) - (b.difficulty ?? 3) || (a.value ?? 0) - (b.value ?? 0);
}

/** Columns that would share a heading are told apart, since players choose and vote by it. */
function numberRepeats(columns: DealtColumn[]): DealtColumn[] {
  const alike = groupBy(columns, ({ category }) => category);
  return columns.map((column) => {
    const same = alike.get(column.category) ?? [];
    const numbered = /\d$/.test(column.category) ? words.partAfterNumber : words.part;
    const category = say(numbered({ category: column.category, part: same.indexOf(column) + 1 }));
    return same.length > 1 ? { ...column, category } : column;
  });
}
