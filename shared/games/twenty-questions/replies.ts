import { at, range, sum } from '../../core/lists.ts';
import { onDemand } from '../../core/on-demand.ts';
import { ANSWERS, type Answer, BLANK, YES } from './matrix.ts';

// How people reply, given a cell. No reply is impossible for any cell, so none rules a thing out.

/** How many different cells there are, the blank included. */
export const LEVELS = BLANK + 1;

/** The share of replies that lean the wrong way: of plain ones, and of those that say "probably". */
const SLIPS = { plain: 0.09, hedged: 0.25 };
/** The share of replies that are neither yes nor no: for a plain cell, and how much more for an even one. */
const HEDGES = { plain: 0.06, moreIfEven: 0.12 };
const UNSURE_AMONG_HEDGES = 1 / 3;

function repliesTo(cell: number): Record<Answer, number> {
  const share = cell / YES;
  // One person leans further than the crowd does: most who see a cell as 75 say yes.
  const leaning = share * share * (3 - 2 * share);
  const saysYes = (slips: number): number => slips + (1 - 2 * slips) * leaning;
  const hedges = HEDGES.plain + HEDGES.moreIfEven * 4 * share * (1 - share);
  const unsure = hedges * UNSURE_AMONG_HEDGES;
  return {
    yes: (1 - hedges) * saysYes(SLIPS.plain),
    probably: (hedges - unsure) * saysYes(SLIPS.hedged),
    unsure,
    'probably-not': (hedges - unsure) * (1 - saysYes(SLIPS.hedged)),
    no: (1 - hedges) * (1 - saysYes(SLIPS.plain)),
  };
}

export function entropy(chances: readonly number[]): number {
  return sum(chances.map((chance) => (chance > 0 ? -chance * Math.log2(chance) : 0)));
}

/** For each answer, its chance at each cell. A blank may be any cell. */
const chances = onDemand(() =>
  ANSWERS.map((answer) => {
    const known = range(BLANK).map((cell) => repliesTo(cell)[answer]);
    return [...known, sum(known) / known.length];
  }),
);

/** For each cell, how many bits of a reply are chance, and so tell nothing. */
const noise = onDemand(() => range(LEVELS).map((cell) => entropy(chances().map((ofAnswer) => at(ofAnswer, cell)))));

/** The chance of this answer, for each cell. */
export function chancesOf(answer: Answer): readonly number[] {
  return at(chances(), ANSWERS.indexOf(answer));
}

/** How many bits a reply is expected to tell. `shares` has, for each cell, the chance that it is the thing's. */
export function informationIn(shares: Float64Array): number {
  function average(byCell: readonly number[]): number {
    let total = 0;
    for (let cell = 0; cell < LEVELS; cell++) total += (shares[cell] ?? 0) * (byCell[cell] ?? 0);
    return total;
  }
  // Rounding can take a question that tells nothing just below 0.
  return Math.max(0, entropy(chances().map(average)) - average(noise()));
}
