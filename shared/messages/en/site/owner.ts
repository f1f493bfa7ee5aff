import { phrases } from '../../message.ts';

export default phrases({
  title: 'Owner',
  backstage: 'Backstage',
  signedIn: 'You are signed in as the owner on this device.',
  startGame: 'Start Game',
  library: 'Question library',
  trees: '20 Questions trees',
  signOut: 'Sign out',
  saveFirst: 'Save your changes first?',
  unsaved:
    'Signing out removes the library’s packs from this browser. {count, plural, one {This one} other {These}} may hold work that is kept nowhere else:',
  unfinished:
    '{count, plural, one {# unfinished question cannot be saved to the library. Open the pack to finish or delete it.} other {# unfinished questions cannot be saved to the library. Open the pack to finish or delete them.}}',
  savedBeside: 'If the library has a newer version, yours is saved beside it as a copy.',
  stillUnsaved: 'You are still signed in. Everything was saved but what is listed above.',
  saveAndSignOut: 'Save and sign out',
  discardAndSignOut: 'Discard and sign out',
  signedOut: 'You are signed out, and the library’s packs have been removed from this browser.',
  draftsStay:
    '{count, plural, one {<link># draft</link> that was never in the library stays} other {<link># drafts</link> that were never in the library stay}} here.',
  locked:
    '{count, plural, one {This browser holds # pack of the owner’s, which is hidden until the owner signs in. It may have unsaved changes.} other {This browser holds # packs of the owner’s, which are hidden until the owner signs in. They may have unsaved changes.}}',
  discardLocked: 'Delete from this browser',
  stillHosts:
    '{count, plural, one {This browser is still the host of # room, so it can show that room’s answers and report. If you forget the room, you lose its report.} other {This browser is still the host of # rooms, so it can show their answers and reports. If you forget the rooms, you lose their reports.}}',
  forgetRooms: '{count, plural, one {Forget the room} other {Forget the rooms}}',
  turnedAway: 'Only the owner can manage the 20 Questions trees. Sign in first.',
  pasteKey: 'Paste the key, or the owner’s link, that was shown when Primetime was started or deployed.',
  key: 'Owner key',
  wrongKey: 'That is not the owner key of this site.',
  signIn: 'Sign in',
});
