import { messages } from '../../message.ts';

/** Reading or writing a file, a pack or a report, which a laptop does apart from its games. */
export default messages('jobs', {
  busy: 'The server is busy with other files. Try again in a moment.',
  outOfMemory: 'That takes more memory than the server has for one file. Try it in smaller parts.',
  tooSlow: 'That was stopped after {seconds, plural, one {# second} other {# seconds}}. Try it in smaller parts.',
  // `said` is a whole sentence from another section.
  asSaid: '{said}',
});
