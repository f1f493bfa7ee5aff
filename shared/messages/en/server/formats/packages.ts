import { messages } from '../../../message.ts';

/** Reading other programs' exports: QTI, SIGame and JeopardyLabs. A board's question is named by its place. */
export default messages('formats.packages', {
  newerQti:
    'That is QTI 2 or 3, and only QTI 1.2 is read. Export the quiz as QTI 1.2 or Moodle XML, or copy its text and paste that.',
  noQuiz: 'That is a course package with no QTI quiz in it. Export the quiz itself, as QTI 1.2 or Moodle XML.',
  bankMissing:
    'A quiz draws questions from a bank that is not in the file. To get those too, export the whole course from Canvas.',

  onlyMedia: 'Skipped: "{theme}" for {price} is only a picture or clip.',
  mediaLeftOut: 'Kept, but a picture or clip was left out of "{theme}" for {price}. Add it in the editor.',
  manyRounds:
    'The file has {count, number} rounds before its final, and a game has two. So boards are dealt from the categories of all of them.',
});
