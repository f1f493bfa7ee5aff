import { messages } from '../../../message.ts';

export default messages('high-low', {
  drawFirst: 'The cards have to be drawn first.',
  callFirst: 'Everybody has to call higher or lower first.',
});
