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
});
