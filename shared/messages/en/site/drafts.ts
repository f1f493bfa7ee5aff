import { phrases } from '../../message.ts';

/** Storing and sending packs. These are apart from the library's words because setting up a game loads them too. */
export default phrases({
  myQuestions: 'My questions',
  copyOf: '{title} (copy)',
  missing: 'That pack is not in this browser. Choose other questions.',
  notStored: 'This browser could not keep the pack. Its storage is full, or switched off for this site.',
  fileTooLarge: 'A file may be up to {megabytes} MB. Split this one.',
  fileUnreadable: 'That file cannot be opened. Choose it again.',
});
