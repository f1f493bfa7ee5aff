import { phrases } from '../../../../message.ts';

export default phrases({
  blurb: 'Two cards, one winner. Duel for the higher card, or call the next one.',
  // Whom the game is waiting for, by phase.
  draw: '{names} to draw',
  call: '{names} to call',
});
