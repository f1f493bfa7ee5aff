/** Lowest first. */
export const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'];
export const SUITS = ['C', 'D', 'H', 'S'];

/** Every card, such as "10H", from the lowest to the highest with aces high. */
export const CARDS: string[] = RANKS.flatMap((rank) => SUITS.map((suit) => rank + suit));

export const CLASSIC_WEIGHTS: Record<string, number> = { H: 2, AS: 3 };

export const MOST_DECKS = 1000;
export const HEAVIEST = 1_000_000;

/** How long screens take to deal and turn the left card. The clock for calls starts after that. */
export const DEAL_MS = 1000;
/** A reshuffle comes before the deal, and delays the clock too. */
export const SHUFFLE_MS = 1100;

export function rankOf(card: string): string {
  return card.slice(0, -1);
}

export function suitOf(card: string): string {
  return card.slice(-1);
}
