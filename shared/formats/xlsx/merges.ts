import { LIMITS } from '../../core/limits.ts';
import type { Book } from './cells.ts';
import { refuseLarge } from './unzip.ts';
import { elements } from './walk.ts';
import type { Row } from '../common/reading.ts';

const MOST_FILLED = LIMITS.packQuestions * 60;
const RANGE = /^([A-Z]{1,2})(\d+):[A-Z]+(\d+)$/;

const placeOf = (letters: string): number =>
  [...letters].reduce((sum, sign) => sum * 26 + sign.charCodeAt(0) - 64, 0) - 1;

/** Tells each row what the merged cells that reach down into it say. */
export function withMerges(rows: Row[], xml: string, { used }: Book): Row[] {
  const start = xml.search(/<(?:\w{1,20}:)?mergeCells\b/);
  if (start < 0) return rows;
  const places = new Map(rows.map(({ line }, place) => [line, place]));
  for (const { ref = '' } of elements(xml.slice(start), 'mergeCell')) {
    const [, letters = '', top, bottom] = RANGE.exec(ref) ?? [];
    const [first = -1, column] = [places.get(Number(top)), placeOf(letters)];
    const text = rows[first]?.cells[column];
    for (let place = first + 1; text; place++) {
      const row = rows[place];
      if (!row || row.line > Number(bottom)) break;
      used.letters += text.length;
      if (++used.filled > MOST_FILLED || used.letters > LIMITS.unzippedBytes) refuseLarge();
      row.merged = (row.merged ?? new Map()).set(column, text);
    }
  }
  return rows;
}
