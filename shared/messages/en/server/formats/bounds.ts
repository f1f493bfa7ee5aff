import { messages } from '../../../message.ts';

/** A file that is too much to read to its end. */
export default messages('formats.bounds', {
  tooMany:
    'The file has more than {most, number} {what, select, questions {questions} rows {rows} lines {lines} writtenLines {lines} values {cells or values} other {parts}}, and a pack holds at most {holds, number} questions. Split the file.',
});
