import { phrases } from '../../message.ts';

/** What `primetime play` says in a game that the host presents, or that has a time limit. */
export default phrases({
  standings: 'Standings',
  up: '{places, plural, one {up # place} other {up # places}}',
  down: '{places, plural, one {down # place} other {down # places}}',
  timeLeft:
    '{minutes, plural, =0 {Less than a minute is left.} one {About a minute is left.} other {About # minutes are left.}}',
  timeRanOut: 'Time is nearly up, so the game goes to its ending.',
  boardTimeRanOut: 'That board has had its share of the time.',
  addTime: '{minutes, plural, one {Add a minute} other {Add # minutes}}',
  aloudRules: 'Answers are given aloud. The host marks who was right, before or after showing the answer.',
  answerAloud: 'Answer aloud. The host marks it.',
  goesOn: 'The show goes on in a moment…',

  next: 'Next',
  tieBreak: 'Break the tie',
  showAnswer: 'Show the answer',
  closeWagers: 'Close the wagers',
  back: 'Back to the game',
  moveFor: 'Move for {name}',

  changeVerdict: 'Change a verdict',
  accept: 'Accept "{response}" from {players}',
  reject: 'Reject "{response}" from {players}',
  keep: 'Keep them all',

  marks: 'Marks: {marks}',
  unmarked: '({number}) {name}',
  markedRight: '({number}) {name}: right',
  markedWrong: '({number}) {name}: wrong',
  markRight: 'Mark right',
  markWrong: 'Mark wrong',
  clearMarks: 'Clear marks',
  whoRight: 'Who was right? Type their numbers, with spaces between.',
  whoWrong: 'Who was wrong? Type their numbers, with spaces between.',
  whoseMarks: 'Whose marks are to go? Type their numbers, with spaces between.',
  badNumbers: 'The numbers go from 1 to {most}. Just Enter marks nobody.',
});
