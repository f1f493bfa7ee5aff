import { at, best, groupBy, range, sum } from '../../core/lists.ts';
import { withoutAccents } from '../../core/without-accents.ts';
import type { Row } from './reading.ts';

const SAMPLE_ROWS = 300;

export const cellAt = (row: Row | undefined, column: number | undefined): string =>
  row?.cells[column ?? -1]?.trim() ?? '';

export const filled = (cells: string[]): string[] => cells.filter((cell) => cell.trim());

export const columnOf = (rows: Row[], column: number | undefined): string[] =>
  filled(rows.map((row) => cellAt(row, column)));

/** How many cells a row has, not counting the empty ones at its end. */
export const widthOf = ({ cells }: Pick<Row, 'cells'>): number => cells.findLastIndex((cell) => cell.trim()) + 1;

/** Whether a row has two or more cells filled in, unlike a title or an instruction. */
export const isFull = ({ cells }: Row): boolean => filled(cells).length > 1;

export const isAsked = (cell: string): boolean => /[?？؟]/.test(cell);

/** Whether a column reads as merged cells leave it: it starts with a name, and no name comes twice. */
export function namesEachOnce(cells: (string | undefined)[]): boolean {
  const written = cells.filter(Boolean);
  return Boolean(cells[0]) && new Set(written).size === written.length;
}

export function meanLength(cells: string[]): number {
  return sum(cells.map((cell) => cell.length)) / (cells.length || 1);
}

/** The commonest number, and of those that tie the first. */
export function commonest(numbers: number[]): number {
  return best([...groupBy(numbers, (number) => number)], ([, group]) => group.length)[0]?.[0] ?? 0;
}

/** Rows from all over the table, few enough to be looked at many times. */
export function sampleOf<Item>(rows: Item[], most = SAMPLE_ROWS): Item[] {
  if (rows.length <= most) return rows;
  return range(most).map((index) => at(rows, Math.floor((index * rows.length) / most)));
}

/** Without case, accents or doubled spaces. */
export function folded(text: string): string {
  return withoutAccents(text).replace(/\s+/g, ' ').trim();
}

/** A user's text, cut short enough to be quoted in a warning. */
export const excerpt = (text: string): string => (text.length > 60 ? `${text.slice(0, 60)}…` : text);

const TOTAL =
  /^(?:(?:grand |sub-?|sous-)?totale?s?(?: (?:de |des )?(?:points|score|questions|cards|general|puntos|preguntas))?|sum|suma|somme|(?:gesamt|zwischen)?summe|(?:ins)?gesamt|gesamtpunkte) ?:?$/;
const AMOUNT = /^[$€£]?\d[\d.,' ]*(?:[$€£%]|pts|points|punkte|puntos|questions|preguntas|fragen|cards)?$/;

/** A row that adds up the ones above it. It needs amounts, since "Total" beside a word may be a real flashcard. */
export function isTotal({ cells }: Row): boolean {
  const [label = '', ...amounts] = filled(cells);
  return (
    label.length < 30 &&
    TOTAL.test(folded(label)) &&
    amounts.length > 0 &&
    amounts.every((amount) => AMOUNT.test(folded(amount)))
  );
}
