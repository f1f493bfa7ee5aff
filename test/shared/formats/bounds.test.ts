import { describe, expect, it } from 'vitest';
import { checkCount, linesOf } from '../../../shared/formats/common/bounds.ts';
import { splitRows } from '../../../shared/formats/csv/read.ts';
import { readGift } from '../../../shared/formats/gift/read.ts';
import { fieldsOf } from '../../../shared/formats/json/fields.ts';
import { parseJson } from '../../../shared/formats/json/parse.ts';
import { importPack } from '../../../shared/formats/packs/import.ts';

describe('the bounds of a file', () => {
  it('are passed only by one too many, and then name themselves', () => {
    checkCount('rows', 60_000);
    expect(() => checkCount('rows', 60_001)).toThrow(
      'The file has more than 60,000 rows, and a pack holds at most 20,000 questions. Split the file.',
    );
  });

  it('hold for its lines', () => {
    expect(linesOf('a\n\nb')).toEqual(['a', '', 'b']);
    expect(() => linesOf(`${'\n'.repeat(400_000)}a`)).toThrow(expect.objectContaining({ code: 'too_large' }));
  });

  it('leave out the empty rows that a spreadsheet saves at its end', async () => {
    const { pack } = await importPack(Buffer.from(`Question,Answer,\nWhy?,x,\n${',,\n'.repeat(400_001)}`));
    expect(pack.questions).toEqual([{ text: 'Why?', answer: 'x' }]);
  });

  it.each([
    ['rows', () => splitRows('a\tb\n'.repeat(60_001), '\t')],
    ['parts', () => parseJson('[]'.repeat(200_001))],
    ['questions', () => readGift('a{T}\n\n'.repeat(30_001), {})],
    ['questions', () => fieldsOf(new Map(Array.from({ length: 30_001 }, (_, key) => [`${key}`, 1])))],
    ['cells or values', () => readGift(`Why? {=b${'~a'.repeat(800_000)}}`, {})],
  ])('stop a reader that finds too many %s', (what, read) => {
    expect(read).toThrow(`0 ${what}, and`);
  });
});
