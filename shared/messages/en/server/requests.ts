import { messages } from '../../message.ts';

/** What can be wrong with a request, whatever it asks for. */
export default messages('request', {
  notJson: 'The body is not valid JSON.',
  // `fault` is a sentence from `fields.ts`.
  badBody: 'Check the body. {fault}',
  badField: 'Check {field}. {fault}',
  // Stands for a field's name in `badField`.
  idInPath: 'the id',
  tooManyQuestions: 'A pack holds at most {most, plural, one {# question} other {# questions}}.',
  noSuchRoute: 'There is no such route. See {document}.',
  keyTooLong: 'An Idempotency-Key is at most {most, plural, one {# character} other {# characters}}.',
  keyTooShort: "A join's Idempotency-Key is at least {least, plural, one {# character} other {# characters}}.",
  keyReused: 'That Idempotency-Key was used for another request.',
  needsToken: 'This needs a token, sent as "Authorization: Bearer TOKEN".',
  needsOwner: 'This needs the owner key. Sign in with the owner link.',
  needsTeacher: "This needs a teacher's key, or the owner key. Sign in with your link.",
  needsPass: "This needs a pupil's pass. Check its letters, or ask your teacher for a new one.",
  ownerOnly: 'Only the owner can do that, and not on a classroom computer.',
  keyholderOnly: "Only a teacher's own device can do that.",
  teacherOnly: 'Only a teacher can do that.',
  pupilOnly: 'Only a pupil can do that, with their own pass.',
  ownersRooms: 'Only the owner and their teachers may open rooms and work on packs here.',
  audienceOnly: 'Only a member of the audience can do that.',
  hostOnly: 'Only the host can do that.',
  playerOnly: "Only a player can do that. Send it with the seat's own token.",
  tooLarge: 'That request is too large. The limit is {size}.',
  guestPackTooLarge: "That pack, sent without a teacher's key or the owner key, is too large. The limit is {size}.",
  backupTooLarge: 'That backup is too large. The limit is {size}.',
  fileTooLarge: 'That file is too large. The limit is {size}.',
});
