import { at } from '../core/lists.ts';
import { pick, type Random } from '../core/random.ts';
import { type Bank, freshest } from './bank.ts';
import { BOARD_SIZE, categoryOf, type DealtColumn, dealColumns, FEWEST_QUESTIONS, ROWS } from './columns.ts';
import { places } from './places.ts';
import { columnsOf, FEWEST_FOR_ROUND_TWO, type Placed, planOf } from './rounds.ts';
import type { Pack } from './schema.ts';

export interface DealtCard {
  source: number;
  value: number;
}

export type DealtBoard = { category: string; cards: DealtCard[] }[];

/** What a round's board is made from. */
interface Stock extends Placed {
  loose: number[];
}

export function boardLacks(pack: Pack): number {
  return FEWEST_QUESTIONS - (places(pack).length - planOf(pack).finals.length);
}

export function sourcesOf(board: DealtBoard): number[] {
  return board.flatMap(({ cards }) => cards.map(({ source }) => source));
}

function without(all: readonly number[], taken: readonly number[]): number[] {
  const gone = new Set(taken);
  return all.filter((place) => !gone.has(place));
}

/** Null if there is no such round, or too few questions are left for it. */
function stockOf(pack: Pack, round: number, dealt: readonly number[]): Stock | null {
  const plan = planOf(pack);
  const placed = plan.boards[round - 1];
  if (!placed) return null;
  // An earlier release may have dealt round one, and kept for round two some questions that are now played in the first.
  const owed = round === 2 && !placed.laidOut ? plan.boards[0].places : [];
  const stock = { ...placed, places: without([...placed.places, ...owed], dealt), loose: without(plan.loose, dealt) };
  return round === 1 || stock.places.length > 0 || stock.loose.length >= FEWEST_FOR_ROUND_TWO ? stock : null;
}

export function hasBoard(pack: Pack, round: number, dealt: readonly number[]): boolean {
  return stockOf(pack, round, dealt) !== null;
}

/** A board that holds the placed questions: first their own columns are made up, and then others are added. */
function dealAround(bank: Bank, stock: Stock, dealt: readonly number[], random: Random): DealtColumn[] {
  const { pack } = bank;
  const { questions } = pack;
  const had = new Set(dealt.map((place) => categoryOf(at(questions, place))));
  const deal = (pool: number[]): DealtColumn[] => dealColumns({ questions, pool, had, random });
  const fresh = freshest(bank, stock.loose, BOARD_SIZE);
  if (stock.places.length === 0) return deal(fresh);
  const alike = columnsOf(pack, fresh);
  const companions = [...columnsOf(pack, stock.places)].flatMap(
    ([category, { length }]) => alike.get(category)?.slice(0, Math.ceil(length / ROWS) * ROWS - length) ?? [],
  );
  const others = deal(without(fresh, companions)).flatMap((column) => column.places);
  return deal([...stock.places, ...companions, ...others].slice(0, BOARD_SIZE));
}

/**
 * The round's board, or null if too few questions are left for it. `dealt` is what earlier rounds took. Chance and
 * earlier games decide which questions it holds, but never how many.
 */
export function dealBoard(bank: Bank, round: number, dealt: readonly number[], random: Random): DealtBoard | null {
  const { pack } = bank;
  const stock = stockOf(pack, round, dealt);
  if (!stock) return null;
  const columns = stock.laidOut
    ? [...columnsOf(pack, stock.places)].map(([category, column]) => ({ category, places: column }))
    : dealAround(bank, stock, dealt, random);
  const cardAt = (source: number, row: number): DealtCard => {
    const own = stock.places.includes(source) ? at(pack.questions, source).value : undefined;
    return { source, value: own ?? 100 * round * (row + 1) };
  };
  return columns.map((column) => ({
    category: column.category,
    cards: column.places.map(cardAt).sort((a, b) => a.value - b.value),
  }));
}

function finalPool(pack: Pack, dealt: readonly number[]): number[] {
  const { finals, loose } = planOf(pack);
  return finals.length > 0 ? finals : without(loose, dealt);
}

export function hasFinal(pack: Pack, dealt: readonly number[]): boolean {
  return finalPool(pack, dealt).length > 0;
}

/** The pack's own Final if it has one, else a hard question that is left, else null. */
export function dealFinal(bank: Bank, dealt: readonly number[], random: Random): number | null {
  const pool = freshest(bank, finalPool(bank.pack, dealt), 1);
  const hard = pool.filter((place) => (at(bank.pack.questions, place).difficulty ?? 0) >= 4);
  return pool.length === 0 ? null : pick(random, hard.length > 0 ? hard : pool);
}
