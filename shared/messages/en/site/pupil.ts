import { phrases } from '../../message.ts';

/** A pupil's pass, and their own page. */
export default phrases({
  signIn: 'Your pass',
  howToSignIn: 'Scan the code on your pass with the camera, or type its letters here.',
  pass: 'The letters on your pass',
  go: 'Go',
  length: 'A pass has {length} letters, and you have typed {typed}.',
  stranger: 'No pass has “{character}” in it. Look at that one again.',
  unknown: 'That pass does not work. Check each letter. If your teacher has given you a new pass, use that one.',
  replaced: 'That pass no longer works. Use your newest one, or ask your teacher for another.',
  lapsed: 'Nobody used this page for a while, so you were signed out.',
  leftWaiting:
    'An answer is still saved on this device. It will be sent when the pupil who gave it signs in here again.',
  noPass: 'No pass? Join a game with a code',

  hello: 'Hello, <bdi>{name}</bdi>!',
  whose: 'Whose device is this?',
  shared: 'Other people use it too',
  sharedHint: 'You are signed out when you close this tab, or leave it for {minutes} minutes.',
  own: 'It’s only mine',
  ownHint: 'You stay signed in, and need not scan your pass again.',
  onShared: 'This is a shared device. You are signed out when you close this tab, or leave it for {minutes} minutes.',
  onOwn: 'This device remembers you.',
  change: 'Change that',
  frontPage: 'Primetime’s front page',

  title: 'My page',
  onNow: 'On now',
  join: 'Join the game',
  lookAgain: 'Look for a live game',

  homework: 'Homework',
  nothingDue: 'Nothing to do just now.',
  due: '{day, select, today {Due today at {time}} tomorrow {Due tomorrow at {time}} other {Due {date} at {time}}}',
  overdue: 'This was due {date}. You can still do it.',
  progress: '{done} of {total} done',
  questions: '{total, plural, one {# question} other {# questions}}',
  start: 'Start',
  carryOn: 'Carry on',
  answerWaiting: 'Your last answer is saved, and waiting for a connection.',
  notMarked:
    'Something went wrong at our end, and your answer was not marked. Try it again. If this goes on, tell your teacher.',
  finished: 'Finished ({count})',
  mark: '{right} of {asked}',
  nothingMissed: 'Nothing missed',

  practice: 'Practice',
  round: 'A quick round',
  practiceHint: 'Questions that you have met before. It never changes a mark.',
  practise: 'Practise',
});
