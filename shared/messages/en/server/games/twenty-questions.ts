import { messages } from '../../../message.ts';

export default messages('twenty-questions', {
  nothingToTakeBack: 'There is no reply to take back.',
  yesOrNo: 'This is a guess. Say yes or no.',
  answerFirst: "Answer the computer's question first.",
  guessFirst: "Say whether the computer's guess is right first.",
  teachFirst: 'The computer gave up. Teach it your thing, or pass.',
  rudeLesson: 'Children play this too. Use other words.',
  sameAsGuess: 'That is what the computer guessed. Name your own thing.',
  needsPerson: 'Bots do not play this game. Wait for a person to join.',
  farDown: 'something far down',

  // The other players' guesses.
  youAreThinker: 'You are the one who thought of it. The others guess.',
  computerIsGuessing: 'The computer is guessing. If it is wrong, send yours at its next question.',
  raceIsOver: 'The guessing is over for this game.',
  oneGuessAtATime: 'Wait to hear whether your last guess was right.',
  noGuessesLeft: 'You have had your {most, plural, one {# guess} other {# guesses}} for this game.',
  noName: 'That names nothing. Type the name of a thing.',
  guessedAlready: 'That has been guessed already. Try another: this one has cost you nothing.',
  noGuessWaiting: 'Nobody is waiting to hear about a guess.',
  earliestFirst: 'Guesses are taken in the order sent. Rule on guess {guess} first.',
  confirmFirst: 'Another player guessed before the computer did. Say whether that guess is right first.',
});
