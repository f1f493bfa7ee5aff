import { CARDS, rankOf, SUITS, suitOf } from '../../../shared/games/high-low/cards.ts';
import words from '../../../shared/messages/en/site/games/high-low/cards.ts';

export function cardName(card: string): string {
  return words.card({ rank: rankOf(card), suit: suitOf(card) });
}

/** What a weight's key names: a suit, a rank or one card. */
export function weightName(key: string): string {
  if (SUITS.includes(key)) return words.suit({ suit: key });
  return CARDS.includes(key) ? cardName(key) : words.rank({ rank: key });
}
