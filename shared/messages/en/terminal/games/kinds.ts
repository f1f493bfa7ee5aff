import { phrases } from '../../../message.ts';

/** Guesses, orders and questions with several right choices. */
export default phrases({
  guess: 'Guess the number, as near as you can.',
  guessIn: 'Guess as near as you can, in {unit}.',
  putInOrder: 'Put the choices in order.',
  pickAll: 'More than one choice is right.',
  typeNumber: 'Type a number, or just Enter to pass.',
  typeOrder: 'Type all the letters, first to last, or just Enter to pass.',
  typeLetters: 'Type the letter of each right choice, or just Enter to pass.',
  letters: 'The right letters: {letters}',
  guesses: 'Low to high: {line}',
});
