import { phrases } from '../../message.ts';

export default phrases({
  title: 'Sign in',
  heading: 'Teach with Primetime',
  ownDevice: 'On your own device',
  pasteKey: 'Open the link that you were sent, or paste it here. You stay signed in until you sign out.',
  key: 'Your link or key',
  signIn: 'Sign in',
  wrongKey:
    'That link or key does not work on this site. It may be incomplete, or have been withdrawn or replaced. The site’s owner can make a new one.',
  sharedDevice: 'On a shared computer',
  aboutLesson:
    'Sign in for one lesson by scanning a code with your phone. Your link never shows on the projector, and nothing of yours stays here afterwards.',
  thisIsClassroom: 'This is a classroom computer',
  offerLibrary: '<b>Your library</b> Packs, pictures and reports, on any device.',
  offerClasses: '<b>Classes</b> Pupils join with a pass, and need no account.',
  offerHomework: '<b>Homework</b> Any pack, marked as it is answered.',
  offerGradebook: '<b>A gradebook</b> Each pupil and topic, week by week.',
  noLink:
    'No link? Ask whoever runs this site. Their own was shown when Primetime was started or deployed. You can <link>start a game</link> without signing in.',

  unchecked: 'Could not check who is signed in',
  linkFailed: 'That link did not sign you in',
  retry: 'Try again',
  goOn: 'Go on without it',
  somebodyElse: 'Another teacher is signed in on this browser. Sign them out to use this link.',
  lessonIsOn: 'This tab is signed in for a lesson. Open your link on your own device, or in a new tab.',
  stay: 'Leave things as they are',
  signInAs: 'Sign in as <bdi>{name}</bdi>',
  signInAsOwner: 'Sign in as the owner',

  account: 'Account',
  signedInAs: 'Signed in as <bdi>{name}</bdi>',
  signedInAsOwner: 'Signed in as the owner',
  teachers: 'Teachers',
  twentyQuestions: '20 Questions',
  pair: 'Sign in a classroom computer',

  moved:
    '{count, plural, one {# draft from this browser is} other {# drafts from this browser are}} now in your library.',
  draftsFound:
    '{count, plural, one {This browser had # draft. Until you say that it is yours, signing out leaves it} other {This browser had # drafts. Until you say that they are yours, signing out leaves them}} here for whoever comes next.',
  inLibrary:
    'Moved into your library.{unfinished, plural, =0 {} one { # unfinished question stays in this browser until you finish it.} other { # unfinished questions stay in this browser until you finish them.}}',
  nothingFinished: 'It has no finished question yet, so it stays in this browser.',
  notMoved: 'It stays in this browser for now. {why}',
  mine: '{count, plural, one {It is mine} other {They are mine}}',
  notMine: 'Not mine',
  notMineOf: 'Not mine: {title}',
  askGiveBack: 'Give back “{title}”?',
  giveBackMeans:
    'It leaves your library, with any changes that you made, and stays in this browser as its author left it.',
  giveBack: 'Give it back',
});
