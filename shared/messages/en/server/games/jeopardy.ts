import { messages } from '../../../message.ts';

export default messages('jeopardy', {
  chooseFirst: 'A card has to be picked first.',
  needsCard: 'Name the `card` as well as the `category`.',
  cardGone: 'Pick a card that is still on the board.',
  alreadyTyping: 'Your typing clock is already running. Send the answer.',
  buzzFirst: 'Buzz first. The quickest gets to answer.',
  tooEarly: 'You buzzed too early. Wait a moment, and buzz again.',
  finalWagerFirst: 'Final begins with the wagers. The question shows when they are all in.',
  finalAnswerFirst: 'The wagers are in. Answer the Final question.',
});
