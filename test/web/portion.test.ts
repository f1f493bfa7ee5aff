import { expect, test } from 'vitest';
import { LIMITS } from '../../shared/core/limits.ts';
import { groupBy, range } from '../../shared/core/lists.ts';
import { guestPortion } from '../../web/library/portion.ts';
import { seeded } from '../support/random.ts';

const packOf = (count, category) => ({
  title: 'Archive',
  questions: range(count).map((n) => ({ text: `${n} ${'é'.repeat(80)}`, answer: `${n}`, category: category(n) })),
});

test('a pack that fits is sent whole', () => {
  const pack = packOf(100, () => 'One');
  expect(guestPortion(pack, seeded(1))).toBe(pack);
});

test.each([
  ['whole categories', (n) => `Category ${Math.floor(n / 5)}`, 5],
  ['single questions of one large category', () => undefined, undefined],
])('a larger one is cut to %s', (_, category, size) => {
  const portion = guestPortion(packOf(6000, category), seeded(1));
  expect(Buffer.byteLength(JSON.stringify(portion))).toBeLessThan(LIMITS.guestPackBytes);
  expect(portion.questions.length).toBeGreaterThan(2000);
  const sizes = [...groupBy(portion.questions, (question) => question.category).values()].map((all) => all.length);
  expect(new Set(sizes)).toEqual(new Set([size ?? portion.questions.length]));
});
