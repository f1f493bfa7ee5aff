import { messages } from '../../../message.ts';

/** Why a file is refused, though something could be made of it. `mark` is what its lines were parted at. */
export default messages('formats.doubts', {
  // `why` is one of the sentences below.
  unsure: '{why} Say which column is which, and it will be read that way.',
  markInMarkup:
    'This looks like a web page, Markdown or code, where {name, select, comma {a comma} semicolon {a semicolon} other {"{mark}"}} does not part a question from its answer.',
  markInProse:
    'This looks like running text, where {name, select, comma {a comma} semicolon {a semicolon} other {"{mark}"}} does not part a question from its answer.',
  markInSome: 'Only some lines are parted in two by "{mark}", so it may be part of their text.',
  markAfterLabels: 'The same few words come before "{mark}" again and again, so they look like labels, not questions.',
  onlyNumbered: 'The first column only numbers the lines, so they have no answers.',
  mostSkipped: 'As it was read, {skipped, number} of its {rows, number} rows gave no question with an answer.',
  noneAsks: 'No heading is a usual one and no column asks anything, so any of them could hold the questions.',
  twoKeys: 'Column {one} and column {other} could each say which choice is right.',
  keyUnread: 'Column {number} seems to say which choice is right, but it does not fit the choices.',
  lettersAlone: 'The answers are letters, but no columns of choices were found.',
  firstNotRight: 'Nothing says which choice is right, and the choices are in a fixed order, so it is not the first.',

  // These stand alone.
  markup: 'This looks like a web page or code, and no questions with answers were found in it.',
  questionsAlone:
    'Some lines ask questions, but no answers were found. Put "Answer:" and the answer on a line below each question.',
  prose: 'This is running text: no line asks a question, or pairs a term with its meaning.',
  oneColumn: 'There is only one column, so nothing has an answer. Add a second, or name what parts each line in two.',
});
