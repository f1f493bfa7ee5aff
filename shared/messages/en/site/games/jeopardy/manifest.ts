import { phrases } from '../../../../message.ts';

export default phrases({
  blurb: 'Pick a card, beat the clock, and bet it all in Final.',
  // Whom the game is waiting for, by phase.
  choose: '{names} to choose',
  wager: '{names} to wager',
  buzz: '{names} to buzz',
  answer: '{names} to answer',
  'final-wager': '{names} to wager',
  'final-answer': '{names} to answer',
});
