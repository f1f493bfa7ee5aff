import { phrases } from '../../message.ts';

/** The host's buttons, on the big screen and on the console. */
export default phrases({
  pause: 'Pause',
  resume: 'Resume',
  undo: 'Undo',
  undoRemoval: 'Undo removal',
  console: 'Console',
  skip: 'Skip',
  standings: 'Standings',
  timeLeft: '{minutes} min left',
  lastQuestions: 'Last questions: {minutes} min left',
  finishing: 'Finishing: {minutes} min left',
  overTime: '{minutes, plural, =0 {Time is up} other {# min over}}',
  addTime: '+{minutes} min',
  keepPlaying: 'Keep playing',
  // The button that ends a round, by where it leads.
  'round-two': 'Next round',
  'next-round': 'Next round',
  final: 'To Final',
  'final-question': 'Close wagers',
  'final-result': 'Close Final',
  results: 'To results',
  end: 'End game',
  askEnd: 'End the game?',
  endHint: 'The scores stand as they are now.',
  endNow: 'End it now',
  goAhead: 'Go ahead',
  playAgain: 'Play again',
  askAgain: 'Play again?',
  leaveHint: 'Undo cannot return to this game.',
  leaveReportHint: 'The scores start afresh, and Undo cannot return to this game. Its report is kept.',
  notYet: 'Not yet',
  toLobby: 'Open the lobby',
  anotherGame: 'Another game',
  // A noun: the link to the results.
  report: 'Report',
  // Beside that link, when the host has accepted answers that the pack does not have.
  answersToKeep: 'Keep {count, plural, one {# accepted answer} other {# accepted answers}}?',
  // The name of the bar, for screen readers.
  host: 'Host',
  openConsole: 'Open a console to judge',
  consoleHeading: 'The host’s console',
});
