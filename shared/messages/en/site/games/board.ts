import { phrases } from '../../../message.ts';

/** What the games with a board share: the board, the forms under it, and how each player fared. */
export default phrases({
  board: '{pick, select, category {Pick a category} card {Pick a card} other {The board}}',
  card: '{category} for {points}',
  played: 'played',
  stakes: '{points} for {name}, {others} for everyone else',

  choices: 'Choices',
  yourAnswer: 'Your answer',
  onPhone: 'On your phone',
  aloud: 'I said it aloud',
  guess: 'Guess',
  pass: 'Pass',

  limits: 'Wager {min} to {max}',
  yourWager: 'Your wager, from {min} to {max}',
  range: '{min} to {max}',
  // A button.
  wager: 'Wager',
  allIn: 'All in',

  verdict: 'The verdict',
  answer: 'The answer',
  more: '{count} more tried',
  tried: '{verdict, select, pass {{name} passed} timeout {{name} ran out of time} other {{name}}}',
  said: '{name} said “<response></response>”',
  youSaid: 'You said “<response></response>”',
  ruling: 'The host’s ruling',

  accepted: 'The host accepts {name}’s answer',
  rejected: 'The host rules {name}’s answer wrong',
  adjusted: 'From the host: {points} for {name}',
  acceptedSome: 'The host accepts {count, plural, one {an answer} other {an answer that # gave}}',
  rejectedSome: 'The host rejects {count, plural, one {an answer} other {an answer that # gave}}',
  adjustedOne: 'The host changed a score',
  undone: 'The host took a step back',
});
