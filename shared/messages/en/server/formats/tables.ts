import { messages } from '../../../message.ts';

/** Reading questions from rows and columns. */
export default messages('formats.tables', {
  sheetsRead:
    "{count, plural, one {# sheet was} other {# sheets were}} read. Where a question has no category, it has its sheet's name.",
  examplesLeftOut: 'The sheet "{sheet}" was left out: it holds examples.',
  sheetLeftOut: 'The sheet "{sheet}" was left out: no questions with answers were read in it.',

  headingLine: 'Line {line} was taken as headings.',
  // `columns` is a list of `columnsAs`.
  noUsualHeadings: 'No usual headings were found, so these were guessed: {columns}.',
  unusualHeadings: 'Some headings are not usual ones, so these were guessed: {columns}.',
  columnsAs:
    '{count, plural, one {column} other {columns}} {numbers} as {role, select, text {the question} choice {choices} correct {the right choice} decoys {wrong answers} category {the category} difficulty {the difficulty} round {the round} value {the value} media {the media} note {the note} other {the answer}}',
  // Stands in for the heading of a column that has none.
  column: 'column {number}',
  unusedColumns: 'These columns were not used: {headings}.',
  paired: '"{question}" was taken as the question, and "{answer}" as its answer.',
  noQuestionColumn: 'No column holds the questions.',
  noAnswerColumn: 'No column holds the answers. Add one with the heading "Answer".',

  firstChoiceTaken: 'Nothing says which choice is right, so the first was taken. Check it.',
  choicesFirst: 'The choices come before the question, and were counted from the left. Check the answers.',
  answerBesideChoices: '"{heading}" was taken as the right answer, and the other choices as wrong ones.',
  countedFromZero: 'The right choice was read as its number, counting from 0.',
  rivalScheme:
    'The right choice was read as {scheme, select, text {its text} letter {its letter} fromOne {its number, counting from 1} other {its number, counting from 0}}, but could be {rival, select, text {its text} letter {its letter} fromOne {its number, counting from 1} other {its number, counting from 0}}.',
  starred: 'The choice with a star, a tick or "true" was taken as the right one.',

  strayQuote: 'Skipped: a quotation mark opens a cell and is never closed.',
  tooWide: 'Skipped: it has more than {most, plural, one {# cell} other {# cells}}.',
  slipped:
    'Skipped: it has {count, plural, one {{count} cell} other {{count} cells}}, not {width}. Put quotes round a text that holds the separator.',
  aboveHeadings: 'Skipped: it is above the headings.',
  notAQuestion: 'Skipped: "{text}" is not a question with an answer.',
  sheetError: 'Skipped: a cell shows a spreadsheet error in place of its text.',
  keyNotAChoice: 'Skipped "{text}": its right answer, "{key}", is none of its choices.',
  keyWithoutChoices: 'Skipped "{text}": its right answer is "{key}", but it has no choices.',
  unmarked: 'Skipped "{text}": no choice is marked as right.',
  sameChoices: 'Skipped "{text}": its choices are all the same.',
  unplayableKind: 'Skipped "{text}": no game can ask a question of the kind "{kind}".',
  linkedMedia: 'Kept, but without the picture or clip that it links to.',
  badMedia: 'Kept, but its media "{cell}" is not an https address of a file.',
  badCell:
    'Kept, but its {role, select, difficulty {difficulty} round {round} value {value} other {exact}} "{cell}" was not understood.',
  // Follows a warning about one cell, and counts rows.
  sameForMore: 'The same goes for {count, number} more.',

  categoryFromAbove: 'A question without a category was given the one above it.',
  tooManyClues: 'There are more clues than one board holds, so boards will be dealt from them.',
  board:
    'This was read as a board, with each answer {where, select, before {before its clue in the same cell} after {after its clue in the same cell} below {in the row below its clue} right {to the right of its clue} other {in the same place of a second grid}}.',
  cluesAlone: 'It has clues but no answers. Put a row of answers below each row of clues.',
  thirdGrid: 'Skipped: a third grid with the same categories.',
});
