// Tells text that is no table from text that is one, so that it is refused for what it is.
import { share } from '../../core/lists.ts';
import { refuse } from '../../core/problem.ts';
import words from '../../messages/en/server/formats/doubts.ts';
import type { Message } from '../../messages/message.ts';
import type { ColumnRole, TablePreview, Unsure } from '../common/contract.ts';
import type { Draft, Row } from '../common/reading.ts';
import { cellAt, columnOf, filled, isAsked, isFull, sampleOf } from '../common/rows.ts';
import { isPrompt, wordsIn } from './shapes.ts';

const MARKUP = [
  // A web page, or Markdown.
  /^\s*(?:<[!/a-z].*>$|```|#{1,6} )|\]\(/,
  // A program's comments, blocks and statements.
  /^\s*(?:\/\/|\/?\*[* ]*$|\/\*|[}\])]+[;,]?$|(?:import|export|def|#include) .*[({'"<])|(?:[{([]|[)'"}];|['"})],)$|[=(].*;$/,
  // Its settings, and its indented assignments and calls.
  /^\s*[a-z]+[_.][a-z][\w.]*\s*[=:(]|^\s+[\w-]+(?: = |\(|: .*[,;]$)/,
];
const NAMES: Record<string, string> = { '\t': 'tab', ',': 'comma', ';': 'semicolon' };

/** A message calls a separator by its name if it has one, and otherwise shows it. */
export const nameOf = (separator: string): string => NAMES[separator] ?? 'mark';
export const markOf = (separator: string): string => separator.trim() || separator;

const areMarkup = (lines: string[]): boolean =>
  share(lines, (line) => line.length < 400 && MARKUP.some((pattern) => pattern.test(line))) >= 0.3;

/** Lines of a list, whose first part is only a bullet or the line's number. A bare number may be the word to learn. */
function areNumbered(rows: Row[]): boolean {
  const isItem = (row: Row): boolean =>
    /^(?:(?:\d{1,3}|[a-h])[.)]|[-*•·])$/i.test(cellAt(row, 0)) ||
    (cellAt(row, 0) === `${rows.indexOf(row) + 1}` && isAsked(cellAt(row, 1)));
  return rows.length > 1 && share(rows, (row) => filled(row.cells).length === 2 && isItem(row)) > 0.6;
}

/** Why a mark may merely occur in these lines, and not part them. Undefined if it plainly parts them. */
export function markDoubt(all: Row[], separator: string): Message | undefined {
  const rows = sampleOf(all);
  const parted = rows.filter(isFull);
  const fronts = parted.map((row) => cellAt(row, 0));
  if (areNumbered(parted)) return words.onlyNumbered();
  if (separator === '\t' || share(fronts, isAsked) >= 0.7) return undefined;
  const mark = { name: nameOf(separator), mark: markOf(separator) };
  const lines = rows.map(({ cells }) => filled(cells).join(separator).trimEnd());
  if (areMarkup(lines)) return words.markInMarkup(mark);
  if (/^[,;|]$/.test(separator)) {
    const isSentence = (line: string): boolean => line.includes(`${separator} `) && /[.!?]$/.test(line);
    return separator !== '|' && share(lines, isSentence) >= 0.5 ? words.markInProse(mark) : undefined;
  }
  // A hyphen or a slash is in many words, so it must be in nearly every line, and only once.
  const isInWords = /^[-/*#@]$/.test(separator);
  const isInSentence = ({ cells: [front = '', back = ''] }: Row): boolean =>
    wordsIn(front) > 2 && /^\p{L}.* /u.test(back) && !front.endsWith(' ');
  if (isInWords && share(parted, isInSentence) >= 0.5) return words.markInProse(mark);
  const even = isInWords ? parted.filter(({ cells }) => cells.length === parted[0]?.cells.length) : parted;
  if (rows.length - even.length > Math.max(1, rows.length * (isInWords ? 0.15 : 0.3))) return words.markInSome(mark);
  const areLabels = parted.length > 3 && new Set(fronts).size <= fronts.length / 2;
  return areLabels && parted.every(({ cells }) => cells.length === 2) ? words.markAfterLabels(mark) : undefined;
}

/** Answers such as "B", in a file whose choices were not found. */
export function lettersDoubt(drafts: Draft[]): Message | undefined {
  const isLetter = ({ answer = '', choices, decoys }: Draft): boolean =>
    !choices && !decoys?.length && /^[a-d]$/i.test(answer);
  return drafts.length > 1 && share(drafts, isLetter) > 0.8 ? words.lettersAlone() : undefined;
}

/** What a person is shown of a table, to say which column is which. */
export function previewOf(table: {
  header?: Row | undefined;
  roles: ColumnRole[];
  sample: Row[];
  separator?: string | undefined;
}): TablePreview {
  const { header, roles, sample, separator } = table;
  const columns = roles.map((role, column) => ({
    heading: cellAt(header, column).slice(0, 200),
    role,
    samples: columnOf(sample, column)
      .slice(0, 3)
      .map((cell) => cell.slice(0, 200)),
  }));
  return { header: header?.line ?? 0, columns, ...(separator && { separator }) };
}

/** What lines that have no columns are, and what they lack. */
export function lackOfLines(lines: string[]): Message {
  if (areMarkup(lines)) return words.markup();
  if (share(lines, (line) => isPrompt(line) && wordsIn(line) > 1) >= 0.15) return words.questionsAlone();
  return share(lines, (line) => wordsIn(line) > 8 || /[.!。]$/.test(line)) >= 0.5 ? words.prose() : words.oneColumn();
}

/** Refuses text that no reader knows. It is shown as one column, so that a person can name a separator. */
export function refuseText(text: string): never {
  const lines = filled(text.slice(0, 40_000).split('\n')).map((line) => line.trim());
  const sample = lines.slice(0, 3).map((line, place) => ({ line: place + 1, cells: [line] }));
  return refuse('invalid_file', lackOfLines(lines), { table: previewOf({ roles: ['text'], sample }) } satisfies Unsure);
}
