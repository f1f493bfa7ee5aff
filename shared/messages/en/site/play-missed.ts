import { phrases } from '../../message.ts';

/** A game of what a class gets wrong. */
export default phrases({
  play: 'Play what they get wrong',
  nothingMissed: 'The class has no wrong answers to go over.',
});
