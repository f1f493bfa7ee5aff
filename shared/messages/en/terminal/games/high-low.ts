import { phrases } from '../../../message.ts';

export default phrases({
  rules: 'The higher card scores a point. Equal ranks go by suit: spades, hearts, diamonds, clubs.',
  piles: 'Deck {deck}, discards {discards}',
  higherCard: '{side, select, left {The left card is higher.} other {The right card is higher.}}',
  duel: '{name} (left) {left} : {right} {rival} (right)',
  duelWithHouse: '{name} (left) {left} : {right} The house (right)',
  odds: 'The chance of higher was {percent}%.',
  called: '{call, select, higher {{name} called higher.} other {{name} called lower.}}',
  reshuffled: 'The discards are shuffled back into the deck.',
  draw: 'Draw',
  higher: 'Higher',
  lower: 'Lower',
});
