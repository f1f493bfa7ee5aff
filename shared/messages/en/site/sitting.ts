import { phrases } from '../../message.ts';

/** A pupil's homework and practice, from the first question to the ending. */
export default phrases({
  homework: 'Homework',
  practice: 'Practice',
  progress: 'Question {number} of {total}',
  toPutRight: '{count, plural, =0 {All put right} other {# to put right}}',
  streak: '{count} in a row',

  again: 'Another go at one that you missed.',
  send: 'Answer',
  giveUp: 'I don’t know',
  checking: 'Checking…',
  waiting: 'Your answer is saved on this device. It will be sent as soon as the connection is back.',
  overtaken: 'That one was answered somewhere else. Here is where you have got to.',

  comesBack: 'You’ll get another go at this.',
  next: 'Next',
  finish: 'Finish',

  ending: '{result, select, perfect {Full marks!} round {That’s the round!} other {All done!}}',
  mark: '<b>{right}</b> of {asked}',
  firstTime: 'right first time',
  bestStreak: 'Best streak: {count}',
  spokenMark: '{right} of {asked} right first time.',
  anotherRound: 'Another round',

  upToDate: 'You’re up to date',
  nextAt: 'There will be more to practise from {when}.',
  nothingYet: 'Questions come here once you have met them in a game or in homework.',
  nothingMissed: 'You missed nothing, so there is nothing to do here.',
  unopened: 'This did not open',
  gone: 'This homework is not there any more. Your teacher may have taken it back.',
});
