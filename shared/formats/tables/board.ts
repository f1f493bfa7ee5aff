import { groupBy, share } from '../../core/lists.ts';
import type { Draft } from '../common/reading.ts';

const LARGEST_BOARD = 10;

const columnsOf = (drafts: Draft[]): Draft[][] => [...groupBy(drafts, ({ category }) => category).values()];

function fitsBoard(drafts: Draft[]): boolean {
  const columns = columnsOf(drafts);
  return columns.length <= LARGEST_BOARD && columns.every((column) => column.length <= LARGEST_BOARD);
}

/** A category that is written once, above or beside its first question, as merged cells leave it. */
export function fillCategories(drafts: Draft[], guesses: string[]): void {
  const written = drafts.flatMap(({ category }) => category || []);
  if (!drafts[0]?.category || written.length * 2 > drafts.length || new Set(written).size < written.length) return;
  for (const [place, draft] of drafts.entries()) draft.category ||= drafts[place - 1]?.category;
  guesses.push('A question without a category was given the one above it.');
}

/** Categories with rising values are a board even if no round is named, and too many of them are a bank. */
export function settleBoard(drafts: Draft[], guesses: string[]): void {
  const placed = drafts.filter(({ round }) => round !== 'final');
  if (share(placed, ({ category, value }) => category && value !== undefined) < 0.8) return;
  const rounds = [...groupBy(placed, ({ round }) => round).values()];
  const areDistinct = (column: Draft[]): boolean =>
    column.length > 1 && new Set(column.map(({ value }) => value)).size === column.length;
  if (!rounds.every(fitsBoard)) {
    guesses.push('There are more clues than one board holds, so boards will be dealt from them.');
  } else if (placed.every(({ round }) => !round) && columnsOf(placed).every(areDistinct)) {
    for (const draft of placed) draft.round = 1;
  }
}
