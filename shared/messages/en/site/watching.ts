import { phrases } from '../../message.ts';

/** Those who have a seat but no part in the game. A sentence that says why follows each of these. */
export default phrases({
  you: 'You’re watching this one.',
  names: '{count, plural, one {{names} is watching.} other {{names} are watching.}}',
  many: '{count, plural, one {# player is} other {# players are}} watching.',
});
