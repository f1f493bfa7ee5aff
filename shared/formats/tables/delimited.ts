import type { TextReader } from '../common/reading.ts';
import { readSheets } from './read.ts';
import { findSeparator, isUnusual } from './separator.ts';
import { splitSheet } from './sheet.ts';

/** CSV, TSV, pasted cells, and tables with any other separator. */
export const readDelimited: TextReader = (text, options) => {
  const sheet = splitSheet(text, options.separator);
  return sheet && readSheets([sheet], options);
};

/** A table parted by "~" or "#", which would pass for flashcards if its third column were not noticed first. */
export const readOddlyDelimited: TextReader = (text, options) => {
  const separator = options.separator ?? findSeparator(text);
  const reading = separator && isUnusual(separator) ? readDelimited(text, { ...options, separator }) : undefined;
  const { header, columns = [] } = reading?.table ?? {};
  return columns.some(({ role }) => role === 'correct') || (header && columns.length > 2) ? reading : undefined;
};
