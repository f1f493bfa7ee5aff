import { expect, it } from 'vitest';
import { range } from '../../shared/core/lists.ts';
import { guessesIn, placeOnLine } from '../../web/kinds/guesses.ts';

function lineOf(answer, guesses) {
  const results = guesses.map((guess, index) => ({ player: `p${index}`, response: String(guess), figure: { guess } }));
  return placeOnLine(guessesIn({ solution: { guess: answer } }, results));
}

it('every guess is on the line in its order, and a wild one leaves the others apart', () => {
  const line = lineOf(206, [1e9, 200, 206, 150, 212, 200, 250]).sort((one, other) => one.x - other.x);
  expect(line.map(({ result, players }) => `${result.response}×${players.length}`).join(' ')).toBe(
    '150×1 200×2 206×1 212×1 250×1 1000000000×1',
  );
  expect(line[2].x).toBe(50);
  expect(line.at(-1).x).toBeLessThan(100);
  expect(line[4].x - line[0].x).toBeGreaterThan(4);
});

it('an exact guess alone is in the middle', () => {
  expect(lineOf(0, [0])).toMatchObject([{ x: 50, row: 0 }]);
});

it('in a crowd the nearest have labels, and no two labels share a place', () => {
  const line = lineOf(
    1000,
    range(40).map((index) => 900 + index * 7),
  );
  const labelled = line.filter(({ row }) => row !== undefined);
  expect([line.length, line[0].row]).toEqual([40, 0]);
  expect(labelled.length).toBeLessThan(40);
  for (const one of labelled) {
    expect(labelled.filter(({ row, x }) => row === one.row && Math.abs(x - one.x) < 10)).toEqual([one]);
  }
});
