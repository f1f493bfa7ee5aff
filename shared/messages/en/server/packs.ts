import { messages } from '../../message.ts';

export default messages('pack', {
  noSuchPack: 'There is no pack with that id. It may have been deleted, or not be shared.',
  noSuchLink: 'That link no longer works. Ask your colleague for a new one.',
  beingSaved: 'The pack is being saved. Try again.',
  restoreAgain: 'The pack is being saved. Restore it again.',
  changed: 'The pack has been changed since you opened it. Open it again, or save yours as a copy.',
  builtIn: 'A built-in pack cannot be changed.',
  builtInSaveCopy: 'A built-in pack cannot be changed. Save a copy.',
  nothingToShare: 'This pack has no questions, so there is nothing to share. Add one first.',
  needsEtag: 'Send the ETag of the pack that you edited, as If-Match.',
  tooManyToSend: 'That is too many questions to send back at once. Accept gzip, or split the pack.',
  badMediaType: 'That kind of file cannot be used. These can: {kinds}.',
  backupTooLarge: 'That backup is too large to send as it is. Accept gzip.',
  tooLargeToSend: 'This pack is too large to send as it is. Accept gzip.',
});
