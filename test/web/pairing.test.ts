import { expect, it } from 'vitest';
import { makePairingCode, tokenOfCode } from '../../web/console/pairing.ts';

const code = makePairingCode();
const letters = [...code.replaceAll(' ', '')];

it('a pairing code is read whatever its case and spacing', () => {
  expect(tokenOfCode(` ${code.toLowerCase().replace(' ', '-')}`)).toBe(letters.join(''));
});

it('a code with one letter wrong, missing, doubled or swapped with the next is no code', () => {
  const slips = letters.flatMap((letter, place) => [
    ...[...'BCDFGHJKMNPRSTWXA'].map((other) => letters.with(place, other)),
    letters.toSpliced(place, 1),
    letters.toSpliced(place, 0, letter),
    letters.toSpliced(place, 2, ...letters.slice(place, place + 2).reverse()),
  ]);
  const tokens = slips.map((slip) => tokenOfCode(slip.join('')));
  expect(new Set(tokens)).toEqual(new Set([null, letters.join('')]));
});
