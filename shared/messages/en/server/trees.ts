import { messages } from '../../message.ts';

export default messages('tree', {
  untitled: 'Untitled tree',
  noSuchTree: 'There is no tree with that id. GET /trees lists them.',
  busy: 'The tree is very busy. Send the move again.',
  restoreAgain: 'The tree is learning. Restore it again.',
  askAgain: 'The tree is learning. Ask again.',
  noSuchNode: 'That question or thing is not in the tree. It may have been removed.',
  changed: 'A game has just changed that part of the tree. Look at it again.',
  lastThing: 'A tree needs at least one thing. Reword it instead.',
  whichBranch: 'Say which branch stays, with ?keep=yes or ?keep=no.',
  tooLargeToSend: 'This tree is too large to send. Accept gzip, or remove a branch.',
});
