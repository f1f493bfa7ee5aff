import { best, share } from '../../core/lists.ts';
import { commonest, isFull } from '../common/rows.ts';
import { splitRows } from '../csv/read.ts';
import { findHeader, headingsOf, isComplete } from './headings.ts';

export const MOST_COLUMNS = 200;

const USUAL = ['\t', ';', '|', ','];
/** These also occur in prose, so they count only in a table with known headings or several columns. */
const UNUSUAL = ['||', '::', '~', '^', '#', '$', '@', ':', ' - ', '  ', ' '];
const HEAD = 40_000;
/** A comma before a space or between digits is most likely part of the text. */
const FIRST_MARK = /[\t|]|;(?! )|(?<!\d),(?! )|,(?![ \d])/;

function scoreOf(head: string, separator: string): number {
  const { rows: all, strays } = splitRows(head, separator);
  const rows = all.filter(({ cells }) => cells.length <= MOST_COLUMNS);
  const width = commonest(rows.filter(isFull).map(({ cells }) => cells.length));
  if (width < 2) return 0;
  const header = findHeader(rows);
  const isUsual = USUAL.includes(separator);
  const body = rows.filter(({ line }) => line >= (header?.line ?? 0));
  const even = body.filter(({ cells }) => cells.length === width).length / (body.length + strays.length);
  const known = header ? headingsOf(header) : [];
  if (isComplete(known) && (isUsual || (even > 0.8 && header?.cells.length === width))) {
    return 2 + even + known.filter(({ meaning }) => meaning).length / 10;
  }
  if (!isUsual) return width > 3 && even > 0.8 && rows.length > 1 && separator.trim() ? even - 0.3 : 0;
  const lines = head.split('\n').filter((line) => line.includes(separator));
  const leads = separator === '\t' ? 1.2 : share(lines, (line) => FIRST_MARK.exec(line)?.[0] === separator);
  // A grid, or questions with more and fewer choices, has rows of many widths.
  const spread = Math.max(even, share(body, ({ cells }) => cells.length > 1) - (leads > 0.8 ? 0.2 : 0.6));
  const isProse = leads < 0.2 && width < 4 && !/[?\d]/.test(head);
  return spread < 0.5 || isProse ? 0 : spread + leads * 0.3 + Math.min(width, 6) / 30;
}

export const isUnusual = (separator: string): boolean => UNUSUAL.includes(separator);

/** What parts the cells, or undefined if the text is no table. */
export function findSeparator(text: string): string | undefined {
  const head = text.length > HEAD ? text.slice(0, text.lastIndexOf('\n', HEAD) + 1 || HEAD) : text;
  const scores = [...USUAL, ...UNUSUAL].map((separator) => ({
    separator,
    score: head.includes(separator) ? scoreOf(head, separator) : 0,
  }));
  const [top] = best(scores, ({ score }) => score);
  return top?.score ? top.separator : undefined;
}
