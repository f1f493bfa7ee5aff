import { messages } from '../../../message.ts';

/** What the games that ask a pack's questions have in common. */
export default messages('questions', {
  needsResponse: 'Send the answer as `text`, `choice` or `choices`.',
  emptyCategory: 'Pick a category that has a question left.',
  onlyWager: 'You can only wager {amount, number}.',
  wagerRange: 'Wager a whole number from {min, number} to {max, number}.',
  wagerFirst: 'It is a Daily Double: the wager comes first.',
  revealing: 'The answer is being shown. Wait for the show to move on.',
  standings: 'The standings are being shown. Wait for the show to move on.',
  answerFirst: 'A question is open: answer or pass first.',
});
