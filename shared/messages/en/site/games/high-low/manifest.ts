import { phrases } from '../../../../message.ts';

export default phrases({
  blurb: 'Two cards, one winner. Duel for the higher card, or call the next one.',
  duelForTwo: 'A duel is for two, so {count, plural, one {# player} other {# players}} would only watch.',
  letAllPlay: 'Let everyone predict',
  // Whom the game is waiting for, by phase.
  draw: '{names} to draw',
  call: '{names} to call',
});
