import { at, groupBy } from '../core/lists.ts';
import { pick, type Random } from '../core/random.ts';
import { type Bank, freshest, places } from './bank.ts';
import { COLUMNS, categoryOf, dealColumns, FEWEST_QUESTIONS, ROWS } from './columns.ts';
import type { Pack } from './schema.ts';

const FEWEST_FOR_ROUND_TWO = 15;
/**
 * If an author's round has more columns or rows than this, no screen can show it, so it is dealt like any other pool.
 */
const LARGEST_LAYOUT = 10;

export interface DealtCard {
  source: number;
  value: number;
}

export type DealtBoard = { category: string; cards: DealtCard[] }[];

export function boardLacks(pack: Pack): number {
  return FEWEST_QUESTIONS - places(pack).filter((place) => pack.questions[place]?.round !== 'final').length;
}

/** The round as the pack's author laid it out, if they did. */
function layoutOf(pack: Pack, round: number): DealtBoard | null {
  const placed = places(pack).filter((place) => pack.questions[place]?.round === round);
  const columns = [...groupBy(placed, (place) => categoryOf(at(pack.questions, place)))];
  const fits = columns.length <= LARGEST_LAYOUT && columns.every(([, column]) => column.length <= LARGEST_LAYOUT);
  if (placed.length === 0 || !fits) return null;
  return columns.map(([category, column]) => ({
    category,
    cards: column
      .map((source, row) => ({ source, value: pack.questions[source]?.value ?? cardValue(round, row) }))
      .sort((a, b) => a.value - b.value),
  }));
}

function cardValue(round: number, row: number): number {
  return 100 * round * (row + 1);
}

export function sourcesOf(board: DealtBoard): number[] {
  return board.flatMap(({ cards }) => cards.map(({ source }) => source));
}

/** Questions that no layout and no earlier round has taken. */
function undealt(pack: Pack, dealt: readonly number[]): number[] {
  const taken = new Set([...dealt, ...[1, 2].flatMap((round) => sourcesOf(layoutOf(pack, round) ?? []))]);
  return places(pack).filter((place) => !taken.has(place));
}

/** The round's board, or null if too few questions are left for it. `dealt` is what earlier rounds took. */
export function dealBoard(bank: Bank, round: number, dealt: readonly number[], random: Random): DealtBoard | null {
  const { pack } = bank;
  const { questions } = pack;
  const left = undealt(pack, dealt).filter((place) => questions[place]?.round !== 'final');
  // A pack that lays out only a second round still has to open with something.
  const borrowed = round === 1 && left.length === 0 ? layoutOf(pack, 2) : null;
  const layout = layoutOf(pack, round) ?? borrowed;
  if (layout) return sourcesOf(layout).some((source) => dealt.includes(source)) ? null : layout;
  if (round > 1 && left.length < FEWEST_FOR_ROUND_TWO) return null;
  const had = new Set(dealt.map((place) => categoryOf(at(questions, place))));
  return dealColumns({ questions, pool: freshest(bank, left, COLUMNS * ROWS), had, random }).map((column) => ({
    category: column.category,
    cards: column.places.map((source, row) => ({ source, value: cardValue(round, row) })),
  }));
}

/** The pack's own Final if it has one, else a hard question that is left, else null. */
export function dealFinal(bank: Bank, dealt: readonly number[], random: Random): number | null {
  const { questions } = bank.pack;
  const left = undealt(bank.pack, dealt);
  const written = left.filter((place) => questions[place]?.round === 'final');
  const pool = freshest(bank, written.length > 0 ? written : left, 1);
  const hard = pool.filter((place) => (questions[place]?.difficulty ?? 0) >= 4);
  return pool.length === 0 ? null : pick(random, hard.length > 0 ? hard : pool);
}
