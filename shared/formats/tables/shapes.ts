// What a cell looks like, in any language.
import { share } from '../../core/lists.ts';
import type { Row } from '../common/reading.ts';
import { columnOf, isAsked, meanLength, sampleOf } from '../common/rows.ts';

const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]{2}/gu;

/** About how many words a cell has, though its script may put no spaces between them. */
export const wordsIn = (cell: string): number => cell.slice(0, 200).replace(UNSPACED, ' x ').trim().split(/\s+/).length;

export const isNumber = (cell: string): boolean => /^[$€£]?-?\d[\d.,]*$/.test(cell);

/** "B", "2" or "ACD", as a column names the right choices. */
export const isKey = (cell: string): boolean => /^(?:[a-h\d]|[A-H](?:[,; ]?[A-H]){0,7})$/.test(cell);

/** A question, or a sentence with a gap in it or left open at its end. */
export const isPrompt = (cell: string): boolean => isAsked(cell) || /___|[(（]\s*[)）]|(?:\.\.\.|[…:：=])$/.test(cell);

export const isResponse = (cell: string): boolean => /^(?:what|who|where)(?:'s| is| are| was| were) /i.test(cell);

/** A Jeopardy clue speaks of its answer without naming it. */
export const isClue = (cell: string): boolean => /\b(?:this|these|its?|s?he|his|her|they)\b/i.test(cell);

/** On the show, the clue is "the answer" and the response "the question". Length alone never shows that a file does so. */
export function areBackwards(questions: string[], answers: string[]): boolean {
  const [asked, answered] = [meanLength(questions), meanLength(answers)];
  if (share(answers, isResponse) >= 0.5 || share(answers, (cell) => wordsIn(cell) > 1) < 0.7) return false;
  const areClues = share(answers, isClue) >= 0.3;
  if (share(questions, isResponse) < 0.7) return areClues && answered > asked && share(questions, isAsked) < 0.3;
  return answered > asked - 'What is ?'.length && (areClues || share(answers, (cell) => wordsIn(cell) > 2) >= 0.7);
}

/** "He" above "C" and "B" is another symbol, but two Chinese characters are a word. */
const WORDED = /\p{L}{3}|(?!\p{Script=Latin})\p{L}|#/u;

/** Each shape, with the share of a column that must have it, and the fewest rows that can show so. */
const SHAPES: [has: (cell: string) => boolean, least: number, rows: number][] = [
  [isPrompt, 0.7, 2],
  [isKey, 0.7, 2],
  [isNumber, 0.9, 2],
  [(cell) => /\d/.test(cell), 1, 3],
  [(cell) => wordsIn(cell) > 4, 1, 3],
  [(cell) => !/\p{Script=Latin}/u.test(cell), 1, 3],
];

/** Whether a row names the columns below it: it is all short labels, and lacks a shape that their cells have. */
export function isUnlike(first: Row, others: Row[]): boolean {
  const rows = sampleOf(others);
  const columns = first.cells
    .map((cell, place) => ({ label: cell.trim().replace(/[:：]$/, ''), cells: columnOf(rows, place) }))
    .filter(({ label }) => label);
  if (columns.some(({ label }) => label.length > 40 || isPrompt(label))) return false;
  // "A" is a heading above texts or numbers, and a key above other letters.
  const isLetter = (cell: string): boolean => /^[A-H]{1,8}$|^[a-h]$/.test(cell);
  const isValue = (label: string, cells: string[]): boolean =>
    [isNumber, isLetter].some((has) => has(label) && share(cells, has) > 0.5);
  if (columns.some(({ label, cells }) => isValue(label, cells))) return false;
  const unlike = columns.filter(
    ({ label, cells }) =>
      WORDED.test(label) &&
      SHAPES.some(([has, least, fewest]) => cells.length >= fewest && !has(label) && share(cells, has) >= least),
  );
  // One question in a list may lack its question mark, so a single difference counts only among very short labels.
  const most = columns.length > 2 ? 4 : 2;
  const areShort = columns.every(({ label }) => wordsIn(label) <= most && (most > 2 || !/\d/.test(label)));
  return unlike.length > 1 || (areShort && unlike.some(({ label }) => wordsIn(label) <= 2));
}
