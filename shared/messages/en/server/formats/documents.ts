import { messages } from '../../../message.ts';

/** Reading a quiz that is written as a document. A skipped question is named by its text, if it has one. */
export default messages('formats.documents', {
  tooDeep: 'This page is nested too deeply to be read. Copy its questions, and paste them.',
  tooMuchMarkup: 'This Markdown file has too much formatting to be read at once. Split the file.',
  wordTooLong: 'This Word document is too long to be read at once. Split it, or save it as plain text.',

  unmarked:
    'Skipped: {hasText, select, yes {"{text}"} other {it}} has choices, but does not say which is right. Put a star before that choice, or a line such as "Answer: B" below them.',
  noChoices:
    'Skipped: {hasText, select, yes {"{text}"} other {it}} has a letter for its answer, but no choices of its own.',
  outOfOrder: 'Skipped: {hasText, select, yes {"{text}"} other {it}} has choices that are not lettered in order.',
  notAChoice:
    'Skipped: {hasText, select, yes {"{text}"} other {it}} has the answer "{answer}", which is not one of its choices.',
  tooManyChoices: 'Skipped: {hasText, select, yes {"{text}"} other {it}} has more choices than there are letters.',
  tooLong: 'Skipped: {hasText, select, yes {"{text}"} other {it}} has too many lines for one question.',
  pictureChoices: 'Skipped: {hasText, select, yes {"{text}"} other {it}} has pictures for choices.',
  equation:
    'Skipped: {hasText, select, yes {"{text}"} other {it}} has an equation that cannot be read. Type it as TeX, between dollar signs.',

  countedFromZero: 'One answer is 0, so the numbers of the right choices were counted from 0. Check them.',
  placedAnswers:
    'Where a question has no "Answer:", what follows it, or is bold in it, was taken as its answer. Check those.',

  keyOutOfStep: 'The key is numbered differently from the questions, so they were matched in order. Check the answers.',
  passage: 'It has a passage to read, which no game can show. Check that each question makes sense without it.',
  toBeMatched: 'It asks for the two columns to be matched, so the cells of a row may not belong together.',

  pictureNeedsTeacher:
    'The picture of "{text}" was left out. Pictures come in only on the site, for a teacher who is signed in.',
  pictureLeftOut: 'The picture of "{text}" was left out. Add it in the editor.',
  morePictures: '"{text}" has several pictures, and only the first was kept.',
  picturesInTable: 'The pictures in this document were left out. Add them in the editor.',
});
