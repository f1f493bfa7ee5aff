import { phrases } from '../../../../message.ts';

export default phrases({
  blurb: 'Think of anything. Can the machine guess it before your friends do?',
  // Whom the game is waiting for, by phase.
  ask: '{names} to reply',
  guess: '{names} to reply',
  teach: '{names} to teach the machine',
});
