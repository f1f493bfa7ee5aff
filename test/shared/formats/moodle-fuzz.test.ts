import fc from 'fast-check';
import { expect, it } from 'vitest';
import { tidy } from '../../../shared/formats/common/clean.ts';
import { readGift } from '../../../shared/formats/gift/read.ts';
import { writeGift } from '../../../shared/formats/gift/write.ts';
import { readMoodleXml } from '../../../shared/formats/moodle/read.ts';
import { finish } from '../../../shared/formats/packs/finish.ts';
import { packSchema } from '../../../shared/questions/schema.ts';

const RUNS = { seed: 6, numRuns: 400 };
const PIECES = [
  ...'{}~=#:\\%*/ TCné',
  '::',
  '//',
  '####',
  '%50%',
  '[html]',
  '<b>',
  '</b>',
  '&amp;',
  '&#39;',
  '$CATEGORY:',
  '\\neq',
];
const soup = (pieces, maxLength) =>
  fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength, size: 'max' }).map((parts) => parts.join(''));
const words = soup(PIECES, 6).map(tidy).filter(Boolean);
const optional = (value) => fc.option(value, { nil: undefined });

const question = fc
  .record({
    text: words,
    texts: fc.uniqueArray(words, { minLength: 1, maxLength: 4 }),
    place: fc.nat(),
    typed: fc.boolean(),
    note: optional(words),
    category: optional(fc.constantFrom('AC/DC', 'Art: 1900')),
    media: optional(
      fc.constantFrom('image', 'audio').map((kind) => ({ kind, url: 'https://example.org/?a=1&b', alt: '"<' })),
    ),
  })
  .map(({ texts, place, typed, ...rest }) =>
    typed || texts.length === 1
      ? { ...rest, answer: texts[0], accept: texts[1] && texts.slice(1) }
      : { ...rest, answer: texts[place % texts.length], choices: texts },
  );

it('a pack comes back from GIFT unchanged', () => {
  fc.assert(
    fc.property(fc.array(question, { minLength: 1, maxLength: 4 }), (questions) => {
      const { pack, warnings } = finish(readGift(writeGift({ title: 'Two\nlines', questions }), {}), {});
      expect({ questions: pack.questions, warnings }).toEqual({ questions, warnings: [] });
    }),
    RUNS,
  );
});

it('an answer with an arrow is not exported as a matching question', () => {
  const questions = [{ text: 'Reaction?', answer: 'A -> B', accept: ['A->B'] }];
  expect(readGift(writeGift({ title: 'T', questions }), {}).drafts).toMatchObject([{ answer: 'A -> B' }]);
});

const XML = [
  '<question type="multichoice">',
  '</question>',
  '<questiontext format="html">',
  '<answer fraction="100">',
  '</answer>',
  '<text>',
  '</text>',
  '<![CDATA[',
  ']]>',
];

it.each([
  ['GIFT', readGift, '::Q::Q? {=a}\n\n', ['\n', '\n\n', '{=', '{#1', '..', '[markdown]']],
  [
    'XML',
    readMoodleXml,
    '<quiz><question type="shortanswer"><name>Q?</name><answer fraction="100">a</answer></question>',
    XML,
  ],
])('whatever follows a %s question costs only itself', (_name, reader, start, pieces) => {
  fc.assert(
    fc.property(soup([...PIECES, ...pieces, ...pieces], 60), (rest) => {
      expect(packSchema.parse(finish(reader(start + rest, {}), {}).pack).questions[0]).toMatchObject({
        text: 'Q?',
        answer: 'a',
      });
    }),
    RUNS,
  );
});
