import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readFlashcards } from '../../../shared/formats/flashcards/read.ts';
import { finish } from '../../../shared/formats/packs/finish.ts';

const read = (text, options = {}) => finish(readFlashcards(text, options), options);
const pairs = (text, options) => read(text, options).pack.questions.map(({ text, answer }) => [answer, text]);
const CARDS = [
  ['Cell', 'the smallest unit of life'],
  ['X-ray', 'a short, strong wave'],
  ['Kilo', 'a prefix for 1,000 of a unit'],
  ['Ion', 'an atom with a charge'],
];
const written = (side, card = '\n') => CARDS.map((sides) => sides.join(side)).join(card);

it.each(['\t', ',', ';', '|', '---', '::', ' - ', ' – ', ': ', ' = ', '=>', '@@', '~'])('parts sides at %j', (side) => {
  expect(pairs(written(side))).toEqual(CARDS);
  expect(pairs(written(side, '\n\n'))).toEqual(CARDS);
});

it.each([
  [',', ';'],
  ['\t', ';'],
  ['::', '###'],
])('parts sides at %j and cards at %j', (side, card) => expect(pairs(written(side, card) + card)).toEqual(CARDS));

it('takes a separator and a swap from the person', () => {
  expect(pairs(written(' means '), { separator: ' means ', swap: true })).toEqual(CARDS.map((c) => c.toReversed()));
  expect(readFlashcards(written('\t'), { header: 1 })).toBeUndefined();
});

it('says which side is the answer, and keeps a question a question', () => {
  expect(read(written('\t'))).toMatchObject({ twoSided: true, warnings: [{}, { message: /first side/ }] });
  expect(pairs('Why?\tBecause it is so\nHow?\tWith great care')[0]).toEqual(['Because it is so', 'Why?']);
  expect(pairs('Country,Capital\nPortugal,Lisbon')).toEqual([['Lisbon', 'Portugal']]);
  expect(pairs('2 - 1 =,1\n9 - 4 =,5')[0]).toEqual(['1', '2 - 1 =']);
});

it('parts a card after its question mark, whatever commas it has', () => {
  const text = 'In 1969, who landed?, Armstrong\nWho barks?, Dog\nWho moos?, Cow\nWho mews?, Cat';
  expect(pairs(text)[0]).toEqual(['Armstrong', 'In 1969, who landed?']);
});

it('reads quoted cells, leaves other quotes alone, and gives the line of a bad card', () => {
  const text = 'Emma\t"A novel\nof ""manners"""\nlost\nIt\t"It" is by King\nUp\t"a film with balloons';
  expect(pairs(text).map(([, back]) => back)).toEqual([
    'A novel\nof "manners"',
    '"It" is by King',
    '"a film with balloons',
  ]);
  expect(read(text).warnings.at(-1)).toEqual({ line: 3, message: 'Skipped: "lost" has only one side.' });
});

it("follows Anki's headers, and asks each cloze gap", () => {
  const { pack, warnings } = read(
    [
      '#separator:Semicolon\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6',
      'g1;Basic;School::Maps;Capital of <b>Peru</b>?[sound:p.mp3];Lima;tag',
      '"g#2";Cloze;Art;{{c1::Monet::who}} painted {{c2::lilies}};In oils;',
      'g3;Cloze;Art;{{c1::a {{c2::b}}}};;',
    ].join('\n'),
  );
  expect(pack.questions).toEqual([
    { text: 'Capital of Peru?', answer: 'Lima', category: 'Maps' },
    { text: '_____ (who) painted lilies', answer: 'Monet', category: 'Art', note: 'In oils' },
    { text: 'Monet painted _____', answer: 'lilies', category: 'Art', note: 'In oils' },
  ]);
  expect(warnings.flatMap(({ line }) => line ?? [])).toEqual([7, 9]);
  expect(pairs('#columns:Id,Front,Back\n7,Who?,Ada')).toEqual([['Ada', 'Who?']]);
  expect(pairs('{{c1::Iron}} rusts')).toEqual([['Iron', '_____ rusts']]);
});

it.each([
  'Question,Answer\nOne?,1\nTwo?,2',
  'My quiz\n\nFrage\tAntwort\nEins?\t1\nZwei?\t2',
  'Wie lautet die Frage;Richtige Antwort\nEins?;1\nZwei?;2',
  'Question (max 120),Answer 1\nOne?,1\nTwo?,2',
  '2 - 1 = ?,1,2,3,4,A\n3 - 1 = ?,1,2,3,4,B',
  'Sums: one?, 1, 2, 3, 4, A\nSums: two?, 1, 2, 3, 4, B',
  'Sky\tIt orbits us\tMoon\nSky\tOur star\tSun',
  'Dear all, the trip is on Monday.\nIf it rains, bring a coat.\nThanks, and see you there.',
  'In 1990, who won?\nIn 1994, who lost?',
  'Q: Who wrote Emma\nA: Austen\nQ: Who wrote It\nA: King',
  'One line of words\nand another',
])('leaves %j to other readers', (text) => expect(readFlashcards(text, {})).toBeUndefined());

it('fuzz: quoted cards come back whole, whatever is in them', () => {
  const words = fc.string({ unit: fc.constantFrom(...'xy ,;:-="\t\n'), maxLength: 12 }).map((text) => `x${text}y`);
  const cards = fc.array(fc.tuple(words, words), { minLength: 2, maxLength: 8 });
  const holds = (cards, side) => {
    const text = cards.map((card) => card.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(side)).join('\n');
    const back = readFlashcards(text, {}).drafts.map(({ text, answer }) => [text, answer].sort());
    expect(back).toEqual(cards.map((card) => card.toSorted()));
  };
  fc.assert(fc.property(cards, fc.constantFrom('\t', ',', ';'), holds), { seed: 6, numRuns: 300 });
});

it('fuzz: no text makes it throw', () => {
  const unit = fc.constantFrom(...'a ,;-"\t\n', '::', '{{c1::', '}}', '#separator:', '#deck column:', '2');
  const reads = (text) => void readFlashcards(text, {});
  fc.assert(fc.property(fc.string({ unit, maxLength: 40, size: 'max' }), reads), { seed: 6, numRuns: 500 });
});
