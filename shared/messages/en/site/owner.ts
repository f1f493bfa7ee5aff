import { phrases } from '../../message.ts';

export default phrases({
  title: 'Owner',
  backstage: 'Backstage',
  signedIn: 'You are signed in as the owner on this device.',
  startGame: 'Start Game',
  library: 'Question library',
  trees: '20 Questions trees',
  signOut: 'Sign out',
  turnedAway: 'Only the owner can manage the 20 Questions trees. Sign in first.',
  pasteKey: 'Paste the key, or the owner’s link, that was shown when Primetime was started or deployed.',
  key: 'Owner key',
  wrongKey: 'That is not the owner key of this site.',
  signIn: 'Sign in',
});
