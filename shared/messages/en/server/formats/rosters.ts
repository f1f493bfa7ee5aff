import { messages } from '../../../message.ts';

/** Reading a class list. */
export default messages('formats.rosters', {
  noNames: 'No names were found. Put one name on each line, or head their column "Name".',
  tooMany: 'A class holds at most {most, number} pupils, and this list is longer. Give each class a list of its own.',
  strayQuote: 'Line {line} opens a quotation mark and does not close it. Take the mark out, and try again.',

  // `lines` is a list of quotations.
  leftOut: '{count, plural, one {This was not taken for a name} other {These were not taken for names}}: {lines}.',
  andMore: '{names} and {count, number} more',
  otherColumns: 'Only the names were read. Nothing from the other columns is kept.',
  orderUnknown: 'No heading says which column has the forenames. Check that the names are the right way round.',
  oneSheet: 'Only the sheet "{sheet}" was read. For another sheet, copy its cells and paste them.',
});
