import { phrases } from '../../../message.ts';

/** The host's Next and marks. */
export default phrases({
  dock: 'Presenting',
  // The host's big button, by what it will show.
  next: '{shows, select, answer {Show answer} question {Show the question} round {Next round} standings {Standings} results {Results} other {Next}}',
  nextQuestion: 'Next question',
  tieBreak: 'Break the tie',
  back: 'Back',
  backToGame: 'Back to the game',
  unjudged: 'Judge on the console, or show the answer: that takes the computer’s verdicts, which you can then change.',
  marks: 'Who was right',
  tapRight: 'Tap whoever was right{keys, plural, one {.} other {, or press 1 to #.}}',
  tapRightOnWagers: 'Tap whoever was right, and ✕ whoever was wrong. The unmarked lose nothing, even on a wager.',
  unmarked:
    '{count, plural, one {# wager is not marked, and will not be lost.} other {# wagers are not marked, and will not be lost.}}',
  restWrong: 'Mark the rest wrong',
  atStake: '±{points}',
  // Read out before the name and the score on a tile.
  markRight: 'Mark right:',
  markWrong: '{name} was wrong',
});
