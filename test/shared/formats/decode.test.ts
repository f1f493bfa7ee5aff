import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { decodeText } from '../../../shared/formats/files/decode.ts';

const SHORT = ['Capital of Colombia?;Bogotá\nA pound sign?;£', '7 × 8 =;56\nPrice of a café?;€5', 'Sœur;sister'];

it.each([
  ['windows-1252', false],
  ['utf-8', false],
  ['utf-8', true],
  ['utf-16le', false],
  ['utf-16be', false],
  ['utf-16le', true],
  ['utf-16be', true],
  ['utf-32le', true],
])('reads a short file in %s (byte-order mark: %s)', async (encoding, addBOM) => {
  for (const text of SHORT) expect(await decodeText(iconv.encode(text, encoding, { addBOM }))).toBe(text);
});

it.each(['windows-1252', 'utf-8'])('reads a long file in %s whose only accent is at its end', async (encoding) => {
  const text = `${'Who barks?,Dog\n'.repeat(30_000)}Who wrote Jane Eyre?,Brontë`;
  expect((await decodeText(iconv.encode(text, encoding))).slice(-6)).toBe('Brontë');
});
