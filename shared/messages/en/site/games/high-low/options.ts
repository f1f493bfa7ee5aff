import { phrases } from '../../../../message.ts';

export default phrases({
  mode: 'Mode',
  duel: 'Duel for two',
  predict: 'Everyone predicts',
  // How many times cards are drawn.
  draws: 'Draws',
  endless: 'Endless',
  time: 'Time for all the calls',
  seconds: '{seconds} s',
  noClock: 'No clock',
  aces: 'Aces',
  high: 'High',
  low: 'Low',
  decks: 'Decks',
  tooSmall: 'Use a number above {least}.',

  weights: 'Weights: {weights}',
  noWeights: 'Weights: every card is equal',
  weightsHint:
    'A weight of 2 makes a card twice as likely, and 0.5 half. A card’s own weight beats its rank’s, which beats its suit’s.',
  // `name` is a card's, a suit's or a rank's.
  remove: 'Remove {name}',
  add: 'Add a weight',
  addPrompt: 'Add a suit, rank or card…',
  suit: 'A suit',
  rank: 'A rank',
  card: 'One card',
});
