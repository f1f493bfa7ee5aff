import { messages } from '../../../message.ts';

export default messages('wheel', {
  spinFirst: 'The wheel has to be spun first.',
  chooseFirst: 'A category has to be picked first.',
  voting: 'The opponents are voting for a category. Wait for the question.',
  redeemFirst: 'A free-turn token has to be spent or kept first.',
});
