import { phrases } from '../../../../message.ts';

/** The names of one card, of a whole suit and of a whole rank. */
export default phrases({
  card: '{rank, select, J {Jack} Q {Queen} K {King} A {Ace} other {{rank}}} of {suit, select, C {clubs} D {diamonds} H {hearts} other {spades}}',
  suit: '{suit, select, C {All clubs} D {All diamonds} H {All hearts} other {All spades}}',
  rank: '{rank, select, J {All jacks} Q {All queens} K {All kings} A {All aces} other {All {rank}s}}',
});
