import { expect, test } from 'vitest';
import { importPack } from '../../../shared/formats/packs/import.ts';

const CODE = 'What does it print?\nfor n in range(2):\n    print(n)';
const moodle = (format, text) =>
  `<quiz><question type="shortanswer"><questiontext format="${format}"><text><![CDATA[${text}]]></text></questiontext>
  <answer fraction="100"><text>Blue</text></answer></question></quiz>`;
const read = async (file) => (await importPack(Buffer.from(file), {})).pack.questions[0];

test.each([
  ['a sheet', `Topic,Question,Answer\nCode,"${CODE}",Blue`, CODE],
  ['JSON', JSON.stringify([{ question: CODE, answer: 'Blue' }]), CODE],
  [
    'HTML in JSON',
    JSON.stringify([{ question: '<p>Red\nroses,<br/>violets?</p>', answer: 'Blue' }]),
    'Red roses,\nviolets?',
  ],
  ['labelled lines', 'Q: Red roses,\nviolets?\nA: Blue\n\nQ: Grass?\nA: Green', 'Red roses,\nviolets?'],
  ['GIFT', '::Poem::Red roses,\\nViolets? {=Blue}', 'Red roses,\nViolets?'],
  ['plain text in Moodle XML', moodle('plain_text', CODE), CODE],
  [
    'HTML in Moodle XML',
    moodle('html', '<p>Which\n  one?</p>\n<ul><li>Red</li> <li>Blue</li></ul>'),
    'Which one?\nRed\nBlue',
  ],
  ['code in Moodle XML', moodle('html', `<pre>${CODE}</pre>`), CODE],
])('a question’s typed lines survive an import from %s', async (_format, file, text) => {
  expect((await read(file)).text).toBe(text);
});

test('choices and notes keep their lines too, but a category is one line', async () => {
  const row = {
    category: 'Short\npoems',
    question: 'Which?',
    choices: ['a\nb', 'c'],
    answer: 'a\nb',
    note: 'x\n\n\n\ny',
  };
  expect(await read(JSON.stringify([row]))).toMatchObject({
    category: 'Short poems',
    choices: ['a\nb', 'c'],
    note: 'x\n\ny',
  });
});
