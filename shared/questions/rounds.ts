import { at, groupBy } from '../core/lists.ts';
import { BOARD_SIZE, categoryOf, FEWEST_QUESTIONS } from './columns.ts';
import { places } from './places.ts';
import type { Pack } from './schema.ts';

export const FEWEST_FOR_ROUND_TWO = 15;
/** No screen can show a layout with more columns or rows than this. */
export const LARGEST_LAYOUT = 10;

/** The places of the questions that an author gave to one round. */
export interface Placed {
  places: number[];
  /** They are the whole board, in the author's columns. Otherwise a board is dealt around them. */
  laidOut: boolean;
}

/** What a pack's `round` fields come to. Every question is in exactly one of these lists. */
export interface RoundPlan {
  boards: [first: Placed, second: Placed];
  finals: number[];
  /** Free to be dealt to any round. */
  loose: number[];
}

const NONE: Placed = { places: [], laidOut: false };

export function columnsOf({ questions }: Pack, placed: readonly number[]): Map<string, number[]> {
  return groupBy(placed, (place) => categoryOf(at(questions, place)));
}

/**
 * Whether a round's questions are meant as a whole board, and not just as a few that must come up in it: the author
 * placed every question, or gave values to a grid, or placed half a board of a pack that has more than one.
 */
function isLayout(pack: Pack, placed: number[], { all, unplaced }: { all: number; unplaced: number }): boolean {
  const heights = [...columnsOf(pack, placed).values()].map(({ length }) => length);
  if (placed.length === 0 || [heights.length, ...heights].some((size) => size > LARGEST_LAYOUT)) return false;
  const isGrid = heights.length > 1 && placed.length > heights.length;
  const hasValues = placed.every((place) => at(pack.questions, place).value !== undefined);
  return unplaced === 0 || (isGrid && hasValues) || (placed.length >= BOARD_SIZE / 2 && all > BOARD_SIZE);
}

/** Makes one board of the two where either would otherwise be a stub of a card or two. */
function withoutStubs([first, second]: RoundPlan['boards'], loose: number): RoundPlan['boards'] {
  const toFirst = Math.min(loose, BOARD_SIZE - first.places.length);
  const firstIsStub = first.places.length + toFirst < FEWEST_QUESTIONS;
  const secondIsStub = second.places.length + loose - toFirst < FEWEST_QUESTIONS;
  if (first.laidOut) return [first, second];
  if (second.laidOut) return firstIsStub && first.places.length === 0 ? [second, NONE] : [first, second];
  const both = [...first.places, ...second.places];
  const joins = (firstIsStub || secondIsStub) && both.length <= BOARD_SIZE;
  return joins ? [{ places: both, laidOut: false }, NONE] : [first, second];
}

function makePlan(pack: Pack): RoundPlan {
  const byRound = groupBy(places(pack), (place) => at(pack.questions, place).round);
  const finals = byRound.get('final') ?? [];
  const counts = { all: places(pack).length - finals.length, unplaced: byRound.get(undefined)?.length ?? 0 };
  function board(round: number): Placed {
    const placed = byRound.get(round) ?? [];
    const laidOut = isLayout(pack, placed, counts);
    // A round that no board can hold, as in an archive of many games, is only a pool to deal from.
    return laidOut || placed.length <= BOARD_SIZE ? { places: placed, laidOut } : NONE;
  }
  const [first, second] = [board(1), board(2)];
  const taken = new Set([...first.places, ...second.places, ...finals]);
  const loose = places(pack).filter((place) => !taken.has(place));
  return { boards: withoutStubs([first, second], loose.length), finals, loose };
}

const plans = new WeakMap<Pack, RoundPlan>();

export function planOf(pack: Pack): RoundPlan {
  const plan = plans.get(pack) ?? makePlan(pack);
  plans.set(pack, plan);
  return plan;
}
