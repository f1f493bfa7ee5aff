import { describe, expect, it } from 'vitest';
import { checkCount, linesOf } from '../../../shared/formats/common/bounds.ts';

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
});
