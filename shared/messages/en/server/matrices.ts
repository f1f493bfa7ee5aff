import { messages } from '../../message.ts';

export default messages('matrix', {
  untitled: 'Untitled matrix',
  noSuchMatrix: 'There is no matrix with that id. It may have been deleted, so choose another.',
  busy: 'The matrix is very busy. Send that again.',
  ownersMatrix: "This matrix is the owner's. Download it and load the sheet, to have a copy of your own.",
  tooMany: 'A teacher can keep {most, plural, one {# matrix} other {# matrices}}. Delete one first.',
  noSuchThing: 'That thing is not in the matrix. It may have been removed or renamed.',
  noSuchQuestion: 'That question is not in the matrix.',
  lastThing: 'A matrix needs at least one thing that it came with. Rename it instead.',
  thingTaken: 'The matrix already has “{thing}”. Remove one of the two instead.',
  questionTaken: 'The matrix already asks that.',
  restoreTooLarge:
    'With the backup, "{title}" would have {things, plural, one {# thing} other {# things}}, and a matrix holds at most {most, number}. Remove some or delete it, and restore again.',
  tooLargeToSend: 'This matrix is too large to send. Accept gzip.',
});
