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
  badCells:
    'Cell {cell} has “{text}”. A cell takes yes, no, a number from 0 to 1, or nothing. Look at these too: {cells}',
  badColumn:
    'Cell {cell} has “{text}”, and little else under “{heading}” is yes, no or a number from 0 to 1. Mend that column or delete it. If it names the things, delete the columns before it.',
  strayQuote: 'Row {row} has a quotation mark that opens a cell and does not close it.',
  tooMany:
    '{what, select, things {A matrix holds at most {most, number} things.} other {A matrix holds at most {most, number} questions.}}',
  largeWorkbook: 'This workbook is too large to read. Save the sheet as CSV, and load that.',

  twice: '“{text}” is in both {one} and {other}. It is kept once, with the average of its answers.',
  sharedName: '“{one}” and “{other}” share a name. If they are one thing, remove one of them.',
  unrated: '“{text}”, in {cell}, has no answers. It is guessed only as a last resort. If it is not a thing, remove it.',
  neverNo:
    'No cell says no. An empty cell means “not known”, so the computer will guess better if you put no in those that mean it.',
  guessedEncoding:
    'The file is not in UTF-8, so it was read as {encoding}. If any letters look wrong, save it again as xlsx or “CSV UTF-8”.',
  totalLeftOut: 'Row {row} looks like a total, and was left out.',
  oneSheet: 'Only the sheet “{sheet}” was read.',
  moreWarnings: 'And {count, plural, one {# more warning} other {# more warnings}}.',

  // A schema's account of what is wrong with a backup.
  misfit: 'Every thing must have a name of its own, and its cells and replies must fit the questions.',
});
