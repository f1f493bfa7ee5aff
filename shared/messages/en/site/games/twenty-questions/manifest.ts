import { phrases } from '../../../../message.ts';

export default phrases({
  blurb: 'Think of anything. The machine guesses it, or you teach it something new.',
  // Whom the game is waiting for, by phase.
  ask: '{names} to reply',
  guess: '{names} to reply',
  teach: '{names} to teach the machine',
});
