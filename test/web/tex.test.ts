import { expect, test } from 'vitest';
import { plainText, splitTex } from '../../web/parts/text/tex.ts';

const mathsIn = (text: string) => splitTex(text).flatMap(({ tex }) => tex ?? []);

test('all four kinds of delimiter mark maths', () => {
  const pieces = splitTex(String.raw`If $x^2$ is \(2y\), then $$a+b$$ is \[ c \].`);
  expect(pieces.map(({ source, tex, display }) => (tex ? [tex, display] : source))).toEqual([
    'If ',
    ['x^2', false],
    ' is ',
    ['2y', false],
    ', then ',
    ['a+b', true],
    ' is ',
    [' c ', true],
    '.',
  ]);
});

test.each([
  '$5 and $10',
  '$5-$10',
  '5$ or 10$',
  '5$, 10$',
  'US$5 or A$',
  'It costs $5 (in $)',
  'It costs $5 ($)',
  'Ke$ha and A$AP',
  '$$$',
  '$ and $',
])('%s stays as it is', (text) => {
  expect(splitTex(text)).toEqual([{ source: text }]);
});

test('money and maths can share a sentence', () => {
  expect(mathsIn('At $5 each, $2n$ pens cost $30.')).toEqual(['2n']);
  expect(mathsIn(String.raw`$\$5 + x$`)).toEqual([String.raw`\$5 + x`]);
});

test('plain text has no delimiters, and an escaped dollar is a dollar', () => {
  expect(plainText(String.raw`Digits of $\pi$ for \$x\$`)).toBe('Digits of pi for $x$');
});
