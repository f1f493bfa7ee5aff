import { at, sum } from '../../core/lists.ts';
import type { Random } from '../../core/random.ts';
import { CARDS, rankOf, suitOf } from './cards.ts';
import type { HighLowOptions } from './contract.ts';

/** How many copies of each of `CARDS` have been drawn. It is 52 numbers however many decks there are. */
export type Drawn = number[];

export type DeckRules = Pick<HighLowOptions, 'decks' | 'weights' | 'aces'>;

export function fullDeck(): Drawn {
  return CARDS.map(() => 0);
}

function strength(card: string, { aces }: DeckRules): number {
  return CARDS.indexOf(card) - (aces === 'low' && rankOf(card) === 'A' ? CARDS.length : 0);
}

export function beats(card: string, other: string, rules: DeckRules): boolean {
  return strength(card, rules) > strength(other, rules);
}

/** A draw needs two different cards. */
export function canSupplyDraw(drawn: Drawn, { decks }: DeckRules): boolean {
  return drawn.filter((copies) => copies < decks).length >= 2;
}

const weightTables = new WeakMap<DeckRules['weights'], number[]>();

function weightsOf({ weights }: DeckRules): number[] {
  const table =
    weightTables.get(weights) ??
    CARDS.map((card) => weights[card] ?? weights[rankOf(card)] ?? weights[suitOf(card)] ?? 1);
  weightTables.set(weights, table);
  return table;
}

/** Each card's share of the next draw, before scaling. The card on the table has none. */
function shares(drawn: Drawn, rules: DeckRules, onTable: string | null): number[] {
  return weightsOf(rules).map((weight, index) =>
    CARDS[index] === onTable ? 0 : weight * (rules.decks - at(drawn, index)),
  );
}

/** Takes a card out of the deck. */
export function drawCard(drawn: Drawn, rules: DeckRules, onTable: string | null, random: Random): string {
  const all = shares(drawn, rules, onTable);
  let point = random() * sum(all);
  const found = all.findIndex((share) => {
    point -= share;
    return point < 0;
  });
  // Rounding can leave the point just past the last share.
  const index = found === -1 ? all.findLastIndex((share) => share > 0) : found;
  drawn[index] = at(drawn, index) + 1;
  return at(CARDS, index);
}

export function oddsOfHigher(drawn: Drawn, rules: DeckRules, left: string): number {
  const all = shares(drawn, rules, left);
  return sum(all.filter((_, index) => beats(at(CARDS, index), left, rules))) / sum(all);
}
