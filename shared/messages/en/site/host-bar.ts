import { phrases } from '../../message.ts';

/** The host's buttons, on the big screen and on the console. */
export default phrases({
  pause: 'Pause',
  resume: 'Resume',
  undo: 'Undo',
  console: 'Console',
  skip: 'Skip',
  askSkip: 'Skip, and end the game?',
  skipHint: 'Nobody else can reply for the player.',
  skipAndEnd: 'Skip and end',
  keepPlaying: 'Keep playing',
  nextRound: 'Next round',
  end: 'End game',
  askEnd: 'End the game?',
  endHint: 'The scores stand as they are now.',
  endNow: 'End it now',
  playAgain: 'Play again',
  anotherGame: 'Another game',
  // A noun: the link to the results.
  report: 'Report',
  // The name of the bar, for screen readers.
  host: 'Host',
  openConsole: 'Open a console to judge',
  consoleHeading: 'The host’s console',
});
