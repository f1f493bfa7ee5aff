import { messages } from '../../../message.ts';

export default messages('millionaire', {
  answerFirst: 'Answer, use a lifeline, or quit.',
  guessFirst: 'The winnings are safe. All that is left is a guess, just for fun.',
  noVotes: 'Nobody in the audience has answered yet. Give them a moment.',
  noAudience: 'This room has no audience to ask.',
  lifelineUsed: 'That lifeline was used at question {level}. Answer, or quit.',
  nothingToFlipTo: 'No question is left to flip to.',
});
