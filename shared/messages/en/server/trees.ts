import { messages } from '../../message.ts';

export default messages('tree', {
  untitled: 'Untitled tree',
  noSuchTree: 'There is no tree with that id. It may have been deleted, so choose another.',
  busy: 'The tree is very busy. Send the move again.',
  restoreTooLarge:
    'With the backup, "{title}" would have {things, plural, one {# thing} other {# things}}, and a tree holds at most {most, number}. Prune it or delete it, and restore again.',
  askAgain: 'The tree is learning. Ask again.',
  noSuchNode: 'That question or thing is not in the tree. It may have been removed.',
  changed: 'A game has just changed that part of the tree. Look at it again.',
  lastThing: 'A tree needs at least one thing. Reword it instead.',
  whichBranch: 'Say which branch stays, with ?keep=yes or ?keep=no.',
  tooLargeToSend: 'This tree is too large to send. Accept gzip, or remove a branch.',
});
