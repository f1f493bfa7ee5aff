import { phrases } from '../../message.ts';

/** Storing and sending packs. These are apart from the library's words because setting up a game loads them too. */
export default phrases({
  myQuestions: 'My questions',
  copyOf: '{title} (copy)',
  missing: 'That pack is not in this browser. Choose other questions.',
  clash: 'That pack has changed both here and in the library. Open it in the editor, and choose which to keep.',
  unchecked: 'Could not check whether the library has a newer version of that pack, so this browser’s is used.',
  notStored: 'This browser could not keep the pack. Its storage is full, or switched off for this site.',
  fileTooLarge: 'A file may be up to {megabytes} MB. Split this one.',
  wordTooLarge:
    'A file may be up to {megabytes} MB. Pictures are the usual cause: in Word, select one, choose Compress Pictures for all of them, and save.',
  fileUnreadable: 'That file cannot be opened. Choose it again.',
  uploadFailed: 'The upload did not finish. Try again.',
});
