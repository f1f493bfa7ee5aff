import { at, groupBy, split } from '../core/lists.ts';
import { pick, type Random, shuffled } from '../core/random.ts';
import words from '../messages/en/server/names.ts';
import { say } from '../messages/message.ts';
import type { Question } from './schema.ts';

export const COLUMNS = 6;
export const ROWS = 5;
/** The fewest questions that a board can be made of. */
export const FEWEST_QUESTIONS = 5;
const SHORTEST_OWN_COLUMN = 3;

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

/** Up to six columns of up to five: whole categories where the pool has them, and its leftovers where not. */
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
  const sizes = groupBy(questions, categoryOf);
  // A category that its author kept short stays a short column. The remnants of longer ones are put together.
  const standsAlone = (group: number[]): boolean =>
    group.length >= SHORTEST_OWN_COLUMN && (sizes.get(heading(at(group, 0)))?.length ?? 0) < ROWS;
  const allFit = leftovers.length <= COLUMNS - columns.length;
  const mixed = leftovers.filter((group) => !allFit && !standsAlone(group)).flat();
  columns.push(...leftovers.filter((group) => allFit || standsAlone(group)).slice(0, COLUMNS));
  for (let from = 0; from < mixed.length && columns.length < COLUMNS; from += ROWS) {
    columns.push(easiestFirst(mixed.slice(from, from + ROWS)));
  }

  return numberRepeats(
    columns.slice(0, COLUMNS).map((places) => {
      const headings = new Set(places.map(heading));
      return { category: headings.size === 1 ? heading(at(places, 0)) : say(words.noCategory()), places };
    }),
  );
}

function compareDifficulty(a: Question, b: Question): number {
  return (a.difficulty ?? 3) - (b.difficulty ?? 3) || (a.value ?? 0) - (b.value ?? 0);
}

/** Columns that would share a heading are told apart, since players choose and vote by it. */
function numberRepeats(columns: DealtColumn[]): DealtColumn[] {
  const alike = groupBy(columns, ({ category }) => category);
  return columns.map((column) => {
    const same = alike.get(column.category) ?? [];
    return same.length > 1 ? { ...column, category: `${column.category} ${same.indexOf(column) + 1}` } : column;
  });
}
