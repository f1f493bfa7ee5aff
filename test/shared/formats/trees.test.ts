import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readTree, writeTree } from '../../../shared/formats/trees/file.ts';

const CLEAN = 'Q: Is it a café’s?\nA: crème brûlée\nQ: Does it cost €5?\nA: #1 fan\nA: Q: a letter\n';
const read = async (text) => writeTree(await readTree(typeof text === 'string' ? Buffer.from(text) : text));
const windows1252 = (text) => Buffer.from(text.replace('’', '\x92').replace('€', '\x80'), 'latin1');

const SAVED = {
  'with a byte-order mark': `\ufeff${CLEAN}`,
  'as UTF-16': Buffer.from(`\ufeff${CLEAN}`, 'utf16le'),
  'as big-endian UTF-16': Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16(),
  'as UTF-16 with no mark': Buffer.from(CLEAN, 'utf16le'),
  'as Windows-1252': windows1252(CLEAN),
  'with CRLF': CLEAN.replaceAll('\n', '\r\n'),
  'with CR': CLEAN.replaceAll('\n', '\r'),
  'with blank lines, indents and comments': `# Mine\n#A note\n${CLEAN.replaceAll('\n', ' \n\n\t ')}`,
  'in lower case, with no space': CLEAN.replace(/^([QA]): /gm, (_, mark) => `${mark.toLowerCase()}:`),
  'with decomposed accents': CLEAN.normalize('NFD'),
};

describe('a tree file', () => {
  it.each(Object.entries(SAVED))('is the same saved %s', async (_, saved) => expect(await read(saved)).toBe(CLEAN));

  it('may have each text on the line after its mark, or marks after a hash', async () => {
    expect(await read('Q:\nAlive?\nA:\n\ncat\nA:\n#1 fan')).toBe('Q: Alive?\nA: cat\nA: #1 fan\n');
    expect(await read('#Q Alive?\n#A Is it a cat?\n#A rock')).toBe('Q: Alive?\nA: a cat\nA: rock\n');
  });

  it('is a new tree when it is blank', async () => expect(await read(' \n# Nothing yet\n')).toBe('A: computer\n'));

  it.each([
    ['Q: Alive?\nA: cat\n', /line 3, expected the no-branch of the question at line 1/],
    ['Q: Alive?\ncat\nA: rock', /line 2, expected "Q:"/],
    ['A: cat\n\nA: dog', /line 3, expected the end of the file/],
    ['Q:\nA: cat\nA: dog', /line 2, expected the text/],
    ['Q: Alive?\nA: cat\nA:', /line 3, expected some text/],
    [`A: ${'x'.repeat(201)}`, /line 1, expected at most 200/],
    ['A: \x1b[31mcat', /line 1, expected plain text/],
    ['Q: Again?\nA: it\n'.repeat(50_001), /at most 50,000 things/],
  ])('is refused with its line and what was expected there: %#', async (text, detail) => {
    await expect(read(text)).rejects.toThrow(detail);
  });

  it('is read or refused whatever its bytes, and what is read survives saving', async () => {
    const pieces = fc.array(fc.constantFrom('Q:', 'A:', 'a: ', '\n', '\r', '#', '#Q', ' ', 'é', 'cat', '\0'));
    const files = fc.oneof(
      fc.uint8Array(),
      pieces.map((parts) => Buffer.from(parts.join(''))),
    );
    const check = async (bytes) => {
      let saved;
      try {
        saved = await read(bytes);
      } catch (error) {
        return void expect(error.code).toBe('invalid_file');
      }
      expect(await read(saved)).toBe(saved);
    };
    await fc.assert(fc.asyncProperty(files, check), { seed: 4, numRuns: 3000 });
  });
});
