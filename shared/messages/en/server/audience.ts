import { messages } from '../../message.ts';

export default messages('audience', {
  none: 'This game has no audience. Take a seat, or ask the host.',
  full: 'The audience is full. It takes {most, plural, one {# person} other {# people}}.',
  noSuchMember: 'Nobody in the audience is called {name}. Check the spelling.',
  notPlaying: 'The audience does not play along in this game.',
  closed: 'That question is closed. Wait for the next.',
  alreadyAnswered: 'You have already answered this question. Wait for the reveal.',
  keyReused: 'That Idempotency-Key went with another answer. Use a new one.',
});
