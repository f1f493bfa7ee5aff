import { share } from '../../core/lists.ts';
import { refuse } from '../../core/problem.ts';
import words from '../../messages/en/server/formats/rosters.ts';
import type { Row } from '../common/reading.ts';
import { filled, isFull } from '../common/rows.ts';
import { splitRows } from '../csv/read.ts';
import { findHeader } from './columns.ts';
import { bare } from './names.ts';

const SEPARATORS = ['\t', ';', '|', ','];
const SAMPLE_LETTERS = 10_000;
const LIST_MARKS = /[,、，،]/;
const LAST_OF_LIST = / (?:and|&) /;

/** Whether the text is a table with this separator. A line's only comma, before a space, is "Surname, Forename". */
function isPartedBy(sample: string, separator: string): boolean {
  const { rows } = splitRows(sample, separator);
  const header = findHeader(rows);
  if (header && isFull(header)) return true;
  const isParted = ({ cells }: Row): boolean =>
    filled(cells).length > 1 && !(separator === ',' && cells.length === 2 && cells[1]?.startsWith(' '));
  return share(rows, isParted) >= 0.5;
}

/** The names in lines that run on, such as "Group 1: Ann, Ben and Cy". Undefined for a table, or for one name a line. */
function runOn(lines: string[]): string[] | undefined {
  const [first = '', ...others] = lines.filter((line) => !/:\s*$/.test(line));
  const mark = others.length === 0 && first.includes(';') ? /;/ : LIST_MARKS;
  const lists = [first, ...others].map((line) => filled(line.replace(/^[^,;]*: /, '').split(mark)));
  const items = lists.flat();
  const isProse = (line: string): boolean => !/[\t;]|,\S/.test(line);
  const isRun =
    others.length === 0
      ? items.length > 1 && !first.includes('\t')
      : lines.every(isProse) && share(lists, ({ length }) => length > 2) >= 0.5;
  if (!isRun || findHeader([{ line: 1, cells: items }]) || !items.every((item) => bare(item).length > 1))
    return undefined;
  return items.flatMap((item) => item.replace(/(?<=\p{Ll}{2})\.$/u, '').split(LAST_OF_LIST));
}

/** A "Surname, Forename" that was typed without quotes makes its row one cell wider than the headings. */
function rejoined(rows: Row[]): Row[] {
  const width = findHeader(rows)?.cells.length ?? Infinity;
  return rows.map(({ line, cells }) => {
    const second = cells.length > width ? cells.findIndex((cell, index) => index > 0 && cell.startsWith(' ')) : -1;
    if (second < 0) return { line, cells };
    return {
      line,
      cells: [...cells.slice(0, second - 1), `${cells[second - 1]},${cells[second]}`, ...cells.slice(second + 1)],
    };
  });
}

/** The rows of a pasted or typed list, or of a CSV file. */
export function rowsOf(whole: string): Row[] {
  const text = whole.replace(/^"?sep=."?[,;\t]*(?=\n)/i, '').replace(/[\v\f\u2028\u2029]/g, '\n');
  const lines = filled(text.split('\n'));
  const oneEach = (cells: string[]): Row[] => cells.map((cell, index) => ({ line: index + 1, cells: [cell] }));
  const run = runOn(lines);
  if (run) return oneEach(run);
  const separator = SEPARATORS.find((mark) => isPartedBy(text.slice(0, SAMPLE_LETTERS), mark));
  if (!separator) {
    // Text that was copied from a PDF has its columns lined up with spaces.
    const spaced = lines.map((line, index) => ({ line: index + 1, cells: line.trim().split(/ {2,}/) }));
    return share(spaced, isFull) > 0.5 ? spaced : oneEach(lines);
  }
  const { rows, strays } = splitRows(text, separator);
  if (strays[0]) refuse('invalid_file', words.strayQuote({ line: strays[0] }));
  return separator === ',' ? rejoined(rows) : rows;
}
