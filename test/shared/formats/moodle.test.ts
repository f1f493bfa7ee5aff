import { describe, expect, it } from 'vitest';
import { readGift } from '../../../shared/formats/gift/read.ts';
import { readMoodleXml } from '../../../shared/formats/moodle/read.ts';
import { importPack } from '../../../shared/formats/packs/import.ts';
import { say } from '../../../shared/messages/message.ts';

async function read(text) {
  const { pack, warnings } = await importPack(new TextEncoder().encode(text));
  return { questions: pack.questions, warnings: warnings.map(({ line, message }) => `${line} ${message}`) };
}
const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

describe('GIFT', () => {
  it.each([
    ['Red planet? {~Venus#No =Mars#Yes ####Rust}', { answer: 'Mars', choices: ['Venus', 'Mars'], note: 'Rust' }],
    ['::Q1:: Bees make {=honey =wax =%0%noise} all day.', { text: 'Bees make _____ all day.', accept: ['wax'] }],
    ['Ice sinks.{F#It floats}', { text: 'Ice sinks.', answer: 'False', choices: ['True', 'False'] }],
    ['Legs of a crab? {#10:0}.', { text: 'Legs of a crab?', answer: '10' }],
    ['::Red planet?::{=Mars}', { text: 'Red planet?' }],
    ['Red planet?\n\n{\n\n~Venus\n// easy\n\n~%100%Mars\n\n}', { text: 'Red planet?', answer: 'Mars' }],
    ['Solve 2x \\= 4 {\n~x = 1\n=x = 2\n~x=3\n}', { text: 'Solve 2x = 4', choices: ['x = 1', 'x = 2', 'x=3'] }],
    ['Is $\\frac{1}{2} \\neq A^{T}$? {T}', { text: 'Is $\\frac{1}{2} \\neq A^{T}$?', answer: 'True' }],
    ['Made for .NET? {=C# ~C ~Go}', { answer: 'C#' }],
    ['What does <p> start? {=a paragraph ~<br>}', { text: 'What does <p> start?', choices: ['a paragraph', '<br>'] }],
    ['[html]<p>Is a<b in <i>List<T></i>&#63;</p>{=10<sup>3</sup> ~no}', { text: 'Is a<b in List<T>?', answer: '10³' }],
    ['[markdown]**Is** 2*3*4 in `<b>*a*</b>`? {T}', { text: 'Is 2*3*4 in <b>*a*</b>?' }],
    ['$CATEGORY: $course$/top/Music/AC//DC\nFrom? {=Sydney}', { category: 'AC/DC' }],
  ])('reads %j', async (text, question) => {
    expect(await read(text)).toMatchObject({ questions: [question], warnings: [] });
  });

  it('skips what no game can ask by name, and a broken question costs only itself', async () => {
    const { questions, warnings } = await read(
      [
        'Discuss. {}',
        'Pair. {=a -> 1 =b -> 2}',
        'Many? {#some}',
        'Part two',
        'From {=a} to {=b}.',
        'Open {=a ~b',
        'None {~a ~b}',
        'One? {=1}\nTwo? {#2:1}',
      ].join('\n\n'),
    );
    expect(questions).toEqual([
      { text: 'One?', answer: '1' },
      { text: 'Two?', answer: '2', tolerance: 1 },
    ]);
    expect(warnings).toEqual(
      matching(
        /^1 .*essay/,
        /^3 .*matching/,
        /^5 .*not a number/,
        /^7 .*description/,
        /^9 .*cloze/,
        /^11 .*brace/,
        /^13 .*right/,
      ),
    );
  });

  it('says when an equals sign may have been text', async () => {
    expect((await read('Formula? {=E=mc2}')).warnings).toEqual(matching(/^1 Kept, but an =/));
  });
});

describe('Moodle XML', () => {
  const answer = (fraction, text, more = '') =>
    `<answer fraction="${fraction}"><text>${text}</text><feedback><text>Hm</text></feedback>${more}</answer>`;
  const question = (type, text, ...rest) =>
    `<question type="${type}"><questiontext format="html"><text>${text}</text></questiontext><hidden/>${rest.join('')}</question>`;
  const quiz = (...questions) => `<?xml version="1.0"?><quiz>\n${questions.join('\n')}\n</quiz>`;
  const sky = question('multichoice', '<p>Sky<br>colour?</p>', answer(0, 'Red'), answer(100, 'Blue'));

  it('reads each kind that a game can ask, and names the others', async () => {
    const { questions, warnings } = await read(
      quiz(
        '<question type="category"><category><text>$course$/top/Nature</text></category></question>',
        sky,
        question(
          'truefalse',
          '<![CDATA[A bat?<img src="https://example.org/b.png" alt="Wings">]]>',
          answer(0, 'true'),
          answer(100, 'false'),
        ),
        question(
          'shortanswer',
          '&lt;b&gt;R&amp;amp;D?&lt;/b&gt;',
          answer(100, 'a &lt; b'),
          answer(100, 'c'),
          answer(0, '*'),
        ),
        question(
          'numerical',
          '<![CDATA[Legs?<img src="@@PLUGINFILE@@/a.png">]]>',
          answer(100, '8', '<tolerance>0</tolerance>'),
        ),
        question('essay', 'Discuss.'),
        question('stack', 'Integrate.'),
        sky.replace('</answer>', ''),
      ),
    );
    const media = { kind: 'image', url: 'https://example.org/b.png', alt: 'Wings' };
    expect(questions).toEqual(
      [
        { text: 'Sky\ncolour?', answer: 'Blue', choices: ['Red', 'Blue'] },
        { text: 'A bat?', answer: 'False', choices: ['True', 'False'], media },
        { text: 'R&D?', answer: 'a < b', accept: ['c'] },
        { text: 'Legs?', answer: '8' },
      ].map((expected) => ({ ...expected, category: 'Nature' })),
    );
    expect(warnings).toEqual(matching(/^6 Kept.*picture/, /^7 .*essay/, /^8 .*"stack"/, /^9 .*not closed/));
  });

  it('keeps only whole questions, wherever the file is cut', () => {
    const text = quiz(sky, sky);
    for (let end = text.indexOf('</question>') + 11; end < text.lastIndexOf('</question>'); end++) {
      const { drafts, warnings } = readMoodleXml(text.slice(0, end), {});
      expect(drafts).toHaveLength(1);
      expect(say(warnings.at(-1).message)).toMatch(/cut short/);
    }
  });

  it.each([
    ['<!DOCTYPE quiz [<!ENTITY a "ha"><!ENTITY b "&a;&a;">]><quiz>&b;</quiz>', /entities/],
    ['<?xml version="1.0"?><!DOCTYPE quiz SYSTEM "outside.dtd"><quiz/>', /outside/],
    [`<quiz>${'<a>'.repeat(100_000)}`, /deeply/],
    ['<?xml version="1.0"?><recipes/>', /no Moodle questions/],
  ])('refuses file %#', (text, cause) => expect(read(text)).rejects.toThrow(cause));
});

it.each([
  'question,answer\nWhat does {T} mean?,True\nEmpty set?,{}',
  'question,answer\nHow is a right answer written?,"{=yes ~no}"',
  'An empty dict\t{}\nA set\t{1}\nGIFT for true\t{T}',
  'A list - []\nAn empty dict - {}',
  'Transpose\t$A^{T}$\nA field\t$\\mathbb{F}$',
  '{{c1::Oslo}} is in Norway\tcity\n{{c1::Rome}} is in Italy\tcity',
  'Sky?\nA. Red\nB. Blue\nC. Green\tB\n\nGrass?\nA. Red\nB. Blue\nC. Green\tC',
  'question,answer\n"Sky?\nA. Red\nB. Blue\nC. Green",B\n"Grass?\nA. Red\nB. Blue\nC. Green",C',
  'A. Lincoln,16\nB. Obama,44\nC. Coolidge,30',
  '<b>Oslo</b>\tNorway\n<quiz>\tA tag',
])('leaves %j to the other readers', (text) => {
  for (const reader of [readMoodleXml, readGift]) expect(reader(text, {})).toBeUndefined();
});
