import { phrases } from '../../message.ts';

/** A room has gone, or a device's place in it. */
export default phrases({
  title: 'Off the air',
  out: 'You are out of the room',
  whyOut:
    'The host removed you, or moved your place to another device. A mistake? Stay here, and ask the host to bring you back.',
  lookAgain: 'Am I back?',
  rejoin: 'Join again',
  signedOut: 'The room’s teacher is signed out',
  whySignedOut: 'The room is still there. Sign in again, and open it from your recent games.',
  signIn: 'Sign in',
  gone: 'This room is off the air',
  whyGone: 'The code may be wrong, or the room has expired.',
  enter: 'Enter a code',
  newGame: 'Start a new game',
});
