import { expect, it } from 'vitest';
import { plainText } from '../../../shared/formats/common/clean.ts';
import { finish } from '../../../shared/formats/packs/finish.ts';
import { importPack } from '../../../shared/formats/packs/import.ts';

it.each([
  ['<i>Emma</i> is by\\"her\\"<br />&amp;quot;', 'Emma is by"her"\n"'],
  ['H<sub>2</sub>O and 10<sup>3</sup>', 'H₂O and 10³'],
  ['Is x < 3 and y > 2?', 'Is x < 3 and y > 2?'],
  ['What does <p> begin?', 'What does <p> begin?'],
  ['&lt;br&gt;', '<br>'],
  ['R&D;  AT&T', 'R&D; AT&T'],
])('%s is read as %s', (raw, text) => expect(plainText(raw)).toBe(text));

it('a bad row costs that row, and a bad extra only itself', () => {
  const drafts = [
    { line: 2, text: 'One?', answer: '1', difficulty: 9 },
    { line: 3, text: 'Two?', answer: ' ' },
    { line: 4, text: 'x'.repeat(1001), answer: '3' },
  ];
  const { pack, warnings } = finish({ format: 'table', drafts, warnings: [] }, { name: 'C:\\My_sums.csv' });
  expect(pack).toMatchObject({ title: 'My sums', questions: [{ text: 'One?', answer: '1' }] });
  expect(warnings.map(({ line, message }) => `${line} ${message}`)).toEqual([
    expect.stringMatching(/^2 Kept, but its difficulty/),
    '3 Skipped: "Two?" has no answer.',
    expect.stringMatching(/^4 Skipped: its question .*1,000/),
  ]);
});

it.each([
  ['%PDF-1.7', /a PDF/],
  [' \n', /empty/],
  ['\x01\x02\x03\x04\x05', /not text/],
])('%j is refused with the cause', (content, cause) => expect(importPack(Buffer.from(content))).rejects.toThrow(cause));
