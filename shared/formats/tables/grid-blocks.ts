import { share } from '../../core/lists.ts';
import type { Row } from '../common/reading.ts';
import { cellAt, filled, folded, isFull, meanLength } from '../common/rows.ts';
import { isBoardValue, roundIn, valueIn } from './cells.ts';

/** Categories across the top, and the rows below them. */
export interface Block {
  /** The lone cell above it, such as "Double Jeopardy". */
  title: string;
  header: Row;
  rows: Row[];
}

/** The column of values at the left, or -1 if there is none. */
export function valueColumn(rows: Row[]): number {
  const [first] = rows.filter(isFull).slice(1);
  const column = first?.cells.findIndex((cell) => cell.trim()) ?? -1;
  const isValue = (cell: string): boolean => isBoardValue(cell) || /^[1-9]$/.test(cell);
  return first && isValue(cellAt(first, column)) && !isValueRow(first) ? column : -1;
}

export const isValueRow = ({ cells }: Row): boolean => filled(cells).every((cell) => isBoardValue(cell.trim()));

export const textsOf = (row: Row | undefined, values: number): string[] => filled(row?.cells.slice(values + 1) ?? []);

export const namesOf = ({ header }: Pick<Block, 'header'>, values: number): string =>
  folded(textsOf(header, values).join('|'));

export function couldBeCategories(row: Row, values: number): boolean {
  const names = textsOf(row, values);
  const isValued = valueIn(cellAt(row, values)) !== undefined || roundIn(cellAt(row, values)) === 'final';
  return !isValued && names.every((name) => name.length <= 60) && share(names, (name) => /[?]$/.test(name)) < 0.5;
}

/** A grid's rounds, and the grids of their answers, each under its own row of categories. */
export function blocksOf(all: Row[], values: number): Block[] {
  const blocks: Block[] = [];
  let lastValue = 0;
  for (const [place, row] of all.entries()) {
    if (!isFull(row)) continue;
    const [above, below] = [all[place - 1], all[place + 1]];
    const title = above && !isFull(above) ? (filled(above.cells)[0]?.trim() ?? '') : '';
    const isApart = title !== '' || row.line - (above?.line ?? 0) > `${above?.cells}`.split('\n').length;
    const nextValue = valueIn(cellAt(below, values));
    const leads =
      values < 0
        ? isApart && meanLength(textsOf(below, values)) > 1.5 * meanLength(textsOf(row, values))
        : nextValue !== undefined && nextValue <= lastValue && (isApart || blocks.at(-1)?.rows.every(hasValue));
    const isRepeat = blocks.some((block) => namesOf(block, values) === namesOf({ header: row }, values));
    if (blocks.length === 0 || isRepeat || (leads && couldBeCategories(row, values))) {
      blocks.push({ title, header: row, rows: [] });
    } else blocks.at(-1)?.rows.push(row);
    lastValue = valueIn(cellAt(row, values)) ?? lastValue;
  }
  return blocks;

  function hasValue(row: Row): boolean {
    return valueIn(cellAt(row, values)) !== undefined;
  }
}
