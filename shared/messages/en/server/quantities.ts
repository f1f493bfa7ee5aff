import { messages } from '../../message.ts';

/** Why a quantity was or was not accepted. Rooms store these ids, so they are short and are never renamed. */
export default messages('quantity', {
  converted: 'accepted: the same amount in another unit',
  within: 'accepted: near enough',
  unit: 'not accepted: another unit',
  asked: 'not accepted: the question asks for another unit',
  // The question asks for a fraction, for words, or for the like.
  notation: 'not accepted: the question asks for it to be written another way',
  capitals: 'not accepted: capital and small letters change its meaning',
});
