import { phrases } from '../../message.ts';

export default phrases({
  signOut: 'Sign out',
  endLesson: 'End the lesson',
  saveFirst: 'Save your changes first?',
  unsaved:
    'Signing out removes your packs from this browser. {count, plural, one {This one} other {These}} may hold work that is kept nowhere else:',
  unfinished:
    '{count, plural, one {# unfinished question cannot be saved to the library. Open the pack to finish or delete it.} other {# unfinished questions cannot be saved to the library. Open the pack to finish or delete them.}}',
  savedBeside: 'If the library has a newer version, yours is saved beside it as a copy.',
  printFirst: 'Print the passes first?',
  unprinted: 'Signing out erases passes that are waiting to be printed. Their pupils would need new ones.',
  passes: '{count, plural, one {# pass} other {# passes}} to print',
  stillUnsaved: 'You are still signed in. Everything was saved but what is listed above.',
  saveAndSignOut: 'Save and sign out',
  discardAndSignOut: 'Discard and sign out',

  signedOut: 'You are signed out, and your packs and rooms have been removed from this browser.',
  visitorsStay:
    '{count, plural, one {# draft that was written without signing in stays} other {# drafts that were written without signing in stay}} here, for anybody to open.',
  lessonEnded:
    'The lesson has ended, and this computer is signed out of it.{rescued, plural, =0 {} one { # pack with unsaved changes was added to the library just before.} other { # packs with unsaved changes were added to the library just before.}}',
  keyRefused:
    'The link that this browser was signed in with has been withdrawn or replaced. Ask the site’s owner for a new one, which brings back your packs and classes.',
  leftInTab:
    '{count, plural, one {# pack has changes that were not saved. It is} other {# packs have changes that were not saved. They are}} hidden, and will be lost if this tab is closed. To save them, sign this tab in from your phone again and open your packs.',
  locked:
    '{count, plural, one {This browser holds # pack of a teacher’s, which is hidden until they sign in. It may have unsaved changes.} other {This browser holds # packs of teachers’, which are hidden until they sign in. They may have unsaved changes.}}',
  discardHidden: 'Delete from this browser',
  askDiscard: 'Delete {count, plural, one {# hidden pack} other {# hidden packs}}?',
  discardLoses: 'Whatever was not saved to the library is lost.',
  confirmDiscard: 'Delete',
  stillHosts:
    '{count, plural, one {This browser is still the host of # room, so it can show that room’s answers and report.} other {This browser is still the host of # rooms, so it can show their answers and reports.}} A room that was opened without signing in loses its report if it is forgotten here.',
  forgetRooms: '{count, plural, one {Forget the room} other {Forget the rooms}}',
});
