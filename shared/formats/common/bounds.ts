import { LIMITS } from '../../core/limits.ts';
import { refuse } from '../../core/problem.ts';
import words from '../../messages/en/server/formats/bounds.ts';

/** The most of each that a file may have: more than the largest pack needs, however it is laid out. */
const MOST = {
  /** Drafts, cards, or anything else that is to become one question. Some may be skipped later. */
  questions: Math.round(1.1 * LIMITS.packQuestions),
  /** The rows of a table that are not empty. */
  rows: 3 * LIMITS.packQuestions,
  /** Whatever has things inside it: an element, or a list or an object of JSON. */
  parts: 10 * LIMITS.packQuestions,
  /** The lines of a written quiz that are not empty, each of which is looked at many times. */
  writtenLines: 7.5 * LIMITS.packQuestions,
  lines: 20 * LIMITS.packQuestions,
  /** Cells, choices, or the texts and numbers of JSON. */
  values: 40 * LIMITS.packQuestions,
};

/** No table is wider, so no reader looks further to the right. */
export const MOST_COLUMNS = 200;

export type Counted = keyof typeof MOST;

/**
 * Refuses the file once a reader has found too many of something, so that nothing is built for the rest of it.
 * It suits what `push` returns: `checkCount('rows', rows.push(row))`.
 */
export function checkCount(what: Counted, count: number): void {
  if (count > MOST[what]) refuse('too_large', words.tooMany({ what, most: MOST[what], holds: LIMITS.packQuestions }));
}

const IN_EMPTY_ROW = new Set(' \t\n,;');

/** A spreadsheet may save a million empty rows after its last one, and those must not count against the file. */
export function withoutLastEmptyRows(text: string): string {
  let end = text.length;
  while (IN_EMPTY_ROW.has(text.charAt(end - 1))) end--;
  return text.slice(0, text.indexOf('\n', end) + 1 || undefined);
}

/** The lines of a text, which is refused before more of them are made than a file may have. */
export function linesOf(text: string): string[] {
  const lines = text.split('\n', MOST.lines + 1);
  checkCount('lines', lines.length);
  return lines;
}
