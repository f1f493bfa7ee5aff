import { BLANK, CELL_OF, YES } from '../../games/twenty-questions/matrix.ts';
import type { Cell } from '../common/cell-escapes.ts';

/** The game's own replies, ticks, and what spreadsheets in several languages show for true and false. */
const SPELLINGS: [cell: number, words: string[]][] = [
  [CELL_OF.yes, ['yes', 'y', 'true', '✓', '✔', '✔️', '✅', 'ja', 'wahr', 'oui', 'vrai', 'sí', 'si', 'sim', 'verdadero']],
  [CELL_OF.probably, ['probably', 'usually']],
  [CELL_OF.unsure, ['unsure', 'not sure', 'maybe', 'sometimes']],
  [CELL_OF['probably-not'], ['probably not', 'probably-not', 'rarely']],
  [CELL_OF.no, ['no', 'n', 'false', '✗', '✘', '❌', 'nein', 'falsch', 'non', 'faux', 'não', 'falso']],
  [BLANK, ['', '?', '-', '–', '—', 'n/a', '#n/a', 'na', 'nan', 'null']],
];
const BY_WORD = new Map(SPELLINGS.flatMap(([cell, words]) => words.map((word) => [word, cell] as const)));

const NUMBER = /^\+?((?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?) ?(%?)$/;

/** Undefined if the text is no rating. A number is kept to two decimals. */
export function readCell(written: string): number | undefined {
  const text = written.trim().toLowerCase();
  const byWord = BY_WORD.get(text);
  if (byWord !== undefined) return byWord;
  const [, digits, percent] = NUMBER.exec(text.normalize('NFKC')) ?? [];
  const cell = Math.round(Number(digits?.replace(',', '.')) * (percent ? 1 : YES));
  return cell <= YES ? cell : undefined;
}

export function isRating(written: string): boolean {
  return (readCell(written) ?? BLANK) !== BLANK;
}

export function writeCell(cell: number): Cell {
  if (cell === BLANK) return undefined;
  return cell === CELL_OF.yes ? 'yes' : cell === CELL_OF.no ? 'no' : cell / YES;
}
