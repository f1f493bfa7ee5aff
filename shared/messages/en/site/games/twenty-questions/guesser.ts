import { phrases } from '../../../../message.ts';

/** 20 Questions with a matrix. A `thing` is quoted and never given an article, and `name` is the thinker's. */
export default phrases({
  // How sure the machine is.
  howSure: 'How sure the computer is',
  suspects: '{count, plural, one {# suspect} other {# suspects}}',
  baffled: 'It could be anything…',
  curious: 'Interesting…',
  thinking: 'I’m narrowing it down…',
  sly: 'I think I’m getting close…',
  fairGuess: 'Could it be…',
  wildGuess: 'A wild guess…',
  alsoCalled: 'Also called {names}. Am I right?',

  // The race.
  hasGuess: '{rival} has a guess!',
  isThatIt: 'Is that it, {name}?',
  ruling: 'Your ruling',
  thatsIt: 'That’s it!',
  notThat: 'Not that',
  yourGuess: 'Can you guess it first?',
  guessesLeft: '{count, plural, one {# guess left} other {# guesses left}}',
  noGuessesLeft: 'You have had all your guesses.',
  waitForRuling: 'Wait for the ruling',
  waitForComputer: 'The computer is guessing',
  guess: 'Guess',
  somebodyGuesses: 'Somebody has a guess',
  whoGuesses: 'Who is guessing?',
  theirGuess: 'Their guess',
  raceOnPhones: '<bdi>{name}</bdi> is answering. Guess it first on your phone!',
  clues: 'Clues so far',
  computerGuessed: 'Computer: “{thing}”',
  rivalGuessed: '{rival}: “{thing}”',

  // The end.
  tookTurns: '{count, plural, one {It took me # turn.} other {It took me # turns.}}',
  beatMe: '{rival} beat me to it!',
  whatWasIt: 'What was it, {name}?',
  giveUp: 'I give up. What was it?',
  itWas: 'So it was “{thing}”!',
  butIGuessed: 'But I guessed that!',
  knewIt: 'I knew that one. I’ll do better next time.',
  knewItFrozen: 'I knew that one.',
  everyRoom: 'Now I know it, in every room.',
  // Why it learned nothing.
  frozen: 'I am frozen, so I can’t learn it.',
  full: 'I know all the things I can hold, until my owner removes some.',
  deleted: 'My owner has just deleted what I knew, or reset it.',
  oneOfThese: 'Was it one of these?',
  didYouMean: 'Did you mean…?',
  teachNew: 'It’s new: teach it',

  review: 'How the game went',
  narrowed: 'How my suspects narrowed',
  narrowing: 'From {first, plural, one {# suspect} other {# suspects}} to {last, number}',
  favourites: 'My favourites, in turn: {things}.',
  disagreed: 'Where we disagreed',
  agreed: 'We never disagreed.',
  youSaid: '<bdi>{name}</bdi> said <b>{reply}</b>',
  iExpected: 'I expected <b>{reply}</b>',
  everyTurn: 'Every turn',
});
