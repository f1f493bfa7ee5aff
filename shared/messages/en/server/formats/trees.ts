import { messages } from '../../../message.ts';

/** Reading a 20 Questions tree from a file or a backup. `mark` is the Q or A that starts a line. */
export default messages('formats.trees', {
  noMark: 'At line {line}, expected "Q:" and a question, "A:" and a thing, or "#" and a comment.',
  noText: 'At line {line}, expected some text after "{mark}:".',
  markForText: 'At line {line}, expected the text that belongs to the "{mark}:" of line {markLine}.',
  tooLong: 'At line {line}, expected at most {most, plural, one {# character} other {# characters}}.',
  controlCharacters: 'At line {line}, expected plain text, with no control characters.',
  goesOn: 'At line {line}, expected the end of the file: the tree was complete at line {lastLine}.',
  endsTooSoon:
    'At line {line}, expected the {side, select, yes {yes-branch} other {no-branch}} of the question at line {questionLine}, but the file ends.',
  tooManyThings: 'A tree holds at most {most, plural, one {# thing} other {# things}}.',
  misplacedLesson: 'A lesson names place {place}, which is not a question.',
  // A schema's account of what is wrong with a field.
  badId: 'It must be letters, digits, hyphens or underscores.',
});
