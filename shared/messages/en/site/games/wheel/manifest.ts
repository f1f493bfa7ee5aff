import { phrases } from '../../../../message.ts';

export default phrases({
  blurb: 'Spin for a category, answer for the points, and hope it never stops on Bankrupt.',
  // Whom the game is waiting for, by phase.
  spin: '{names} to spin',
  choose: '{names} to choose',
  vote: '{names} to vote',
  wager: '{names} to wager',
  answer: '{names} to answer',
  redeem: '{names} to decide on a token',
});
