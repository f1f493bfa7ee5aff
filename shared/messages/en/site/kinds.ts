import { phrases } from '../../message.ts';

/** Guesses, orders and questions with several right choices. */
export default phrases({
  putInOrder: 'Put these in order',
  tapInOrder: 'Tap them in order, first to last',
  pickAll: 'Pick all that are right',
  send: 'Send',
  // Read out as the picks change.
  picked: 'Picked: {letters}',

  guess: 'Guess the number, as near as you can',
  guessIn: 'Guess as near as you can, in {unit}',
  number: 'Number',
  // Buttons that switch a phone's keyboard.
  letters: 'abc',
  digits: '123',

  guesses: 'The guesses',
  tooLow: 'Too low',
  tooHigh: 'Too high',
  // Above the bars of the room's answers.
  nearestFirst: 'The nearest guesses',
  inPlace: 'How many had each in its place',
  pickedEach: 'How many picked each',
  andMore: '{names} and {count} more',
});
