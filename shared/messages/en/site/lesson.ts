import { phrases } from '../../message.ts';

export default phrases({
  title: 'Sign in for a lesson',
  scan: 'Scan this with a phone on which you are signed in, or open <strong>{address}</strong> there and type:',
  safeToShow: 'The class may see this code. It opens nothing by itself.',
  localOnly: 'A phone cannot reach this address, which works only on this computer.',
  lapsed: 'The code was not used in time.',
  newCode: 'Get a new code',
  noStorage: 'This browser has storage switched off for this site, so it cannot stay signed in for a lesson.',
  alreadyIn:
    'A teacher is signed in on this browser already, and will still be after the lesson. If others use it, <link>sign out</link> first.',
  noPhone: 'No phone at hand? <link>Paste your link</link> instead, and sign out when you leave.',

  pairTitle: 'Sign in a classroom computer',
  signInFirst: 'Sign in on this device first. Then you can sign in the classroom computer from it.',
  lessonCannotPair: 'A computer that is signed in for a lesson cannot sign in another. Use your own phone.',
  openThere: 'On that computer, open <strong>{address}</strong> to get a code.',
  code: 'The computer’s code',
  notACode: 'The code is {length} letters, with no vowels or digits. Check it against the computer.',
  onlyIfInFront:
    'Go on only if this code is on the computer in front of you. Whoever is at that computer gets your packs, classes and marks.',
  length: 'For how long?',
  minutes: '{minutes} min',
  hours: '{hours} h',
  pair: 'Sign it in',
  home: 'Teacher’s home',
  paired: 'You signed in the computer that showed {code} until {time}.',
  prolong: 'Add {minutes} minutes',
  end: 'End the lesson',
  askEnd: 'End the lesson now?',
  endMeans:
    'That computer is signed out within seconds. A game that is in play there may go on for a while, and changes that were not saved are hidden.',
  endNow: 'End it now',
  ended: 'The lesson has ended.',

  lesson: 'Lesson',
  until: 'Signed in for a lesson until {time}',
  closing: 'The lesson ends at {time}. Save your work.',
  closingInRoom: 'The lesson ends at {time}. A game that was started here can go on.',
  gameGoesOn: 'The lesson has ended. This game can go on until {time}.',
  over: 'The lesson has ended.',
  printPasses:
    '{count, plural, one {Print the # pass that is waiting, or it is} other {Print the # passes that are waiting, or they are}} lost.',

  endTitle: 'End of the lesson',
  stillIn: 'A teacher is still signed in on this browser, by their link.',
  toStart: 'Back to the start',
});
