import { messages } from '../../message.ts';

/** Why a reply does not fit its kind of question, and why a guess won or lost. Rooms store the ids of the latter. */
export default messages('kinds', {
  chooseOne: 'Choose one of {letters}.',
  noChoices: 'This question has no choices. Type the answer.',
  emptyAnswer: 'The answer is empty. Type one, or pass.',
  useLetters: 'Answer with letters from {letters}, and use none twice.',
  orderAll: 'Put all {count, number} choices in order.',
  needsNumber: 'Answer with one number, in a unit that fits.',

  nearEnough: 'near enough',
  tooFar: 'not near enough',
  nearest: 'the nearest guess',
  outdone: 'another guess was nearer',
});
