import { messages } from '../../../message.ts';

/** Reading a 20 Questions matrix from a sheet or a backup. A `cell` is named as a spreadsheet names it, such as B2. */
export default messages('formats.matrices', {
  thingHeading: 'Thing',
  noQuestions:
    'No questions were found. A sheet has its questions across the first row, from the second column on, and its things down the first column.',
  noThings: 'No things were found. They go down the first column, below the row of questions.',
  noQuestion:
    'Cell {cell} is filled in, but its column has no question. If a name has a comma in it, put it in quotes.',
  noThing: 'Cell {cell} is empty, but its row has answers. Name the thing, or delete the row.',
  longLabel:
    'Cell {cell} is too long. A thing or a question has at most {most, plural, one {# character} other {# characters}}.',
  badLabel: 'Cell {cell} must be plain text, with no control characters.',
  badCell: 'Cell {cell} has “{text}”. A cell takes yes, no, a number from 0 to 1, or nothing.',
  strayQuote: 'Row {row} has a quotation mark that opens a cell and does not close it.',
  tooMany:
    '{what, select, things {A matrix holds at most {most, number} things.} other {A matrix holds at most {most, number} questions.}}',
  largeWorkbook: 'This workbook is too large to read. Save the sheet as CSV, and load that.',

  twice: '“{text}” is in both {one} and {other}. It is kept once, with the average of its answers.',
  sharedName: '“{one}” and “{other}” share a name. If they are one thing, remove one of them.',
  unrated: '“{text}”, in {cell}, has no answers. It is kept as a thing of which nothing is known yet.',
  totalLeftOut: 'Row {row} looks like a total, and was left out.',
  oneSheet: 'Only the sheet “{sheet}” was read.',
  moreWarnings: 'And {count, plural, one {# more warning} other {# more warnings}}.',

  // A schema's account of what is wrong with a backup.
  misfit: 'Every thing must have a name of its own, and its cells and replies must fit the questions.',
});
