import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { importPack } from '../../shared/formats/packs/import.ts';
import { problemOf } from '../../web/api.ts';
import { encodingChoices, tellingWords } from '../../web/library/encodings.ts';
import { withPictures } from '../../web/library/pictures.ts';
import { importFile } from '../../web/library/requests.ts';
import { isPlainBetter, isSeparable, pasteOf } from '../../web/library/source.ts';

const read = (body) =>
  importPack(Buffer.from(body)).then(
    (imported) => ({ imported }),
    ({ code, extras }) => ({ problem: { code, ...extras } }),
  );
const UNMARKED = '<ol><li>Peru?<ol type=a><li>Quito<li>Lima</ol><li>Cuba?<ol type=a><li>Moa<li>Havana</ol></ol>';

describe('a paste', () => {
  it.each([
    [
      'Word',
      '<html><body><table><tr><td>Name</td></tr></table><p class=MsoListParagraph><b>Lima</b></p></body></html>',
    ],
    [
      'Google Docs',
      '<meta charset="utf-8"><b id="docs-internal-guid-1"><ol><li><p><span>Lima</span></p></li></ol></b>',
    ],
    ['a chatbot', '<h2>Peru</h2><ol><li>Capital?<br><strong>Lima</strong></li></ol>'],
  ])('from %s keeps its HTML', (_, html) => {
    expect(pasteOf('Lima', html)).toEqual({ text: 'Lima', html });
  });

  it.each([
    [
      'Excel',
      '<html><style>td {}</style><body link=blue><TABLE border=0>\n<tr><td><b>Lima</b></td></tr></TABLE></body>',
    ],
    ['Numbers', '<table><tbody><tr><td><p>Lima</p></td></tr></tbody></table>'],
    [
      'a code editor',
      '<div style="white-space: pre;"><div><span style="font-weight: bold;">Lima</span></div><br></div>',
    ],
    ['a code block', '<pre><code><b>Lima</b></code></pre>'],
    ['plain text', ''],
  ])('from %s is only its text', (_, html) => {
    expect(pasteOf('Lima', html)).toEqual({ text: 'Lima' });
  });

  it.each([
    ['its HTML is refused', '<p>Hello</p>', 'Peru\tLima', true],
    ['both are refused, since the text is what can be edited', '<p>Hello</p>', 'Hello', true],
    ['it is GIFT', '<p>1. Peru?</p><p>Answer: Quito</p>', 'Peru? {=Lima ~Quito}', true],
    ['only its HTML is read', '<p>1. Peru?</p><p>Answer: Lima</p>', 'Hello', false],
    ['both are read alike', '<h2>Cities</h2><p>1. Peru?</p><p>Answer: Lima</p>', '1. Peru?\nAnswer: Lima', false],
    ['its quiz marks no answers, and its lines could be paired', UNMARKED, 'Peru?\nQuito\n\nCuba?\nMoa', false],
    ['its quiz marks no answers, and its text is refused too', UNMARKED, 'Hello', false],
    ['its quiz marks no answers, but its text does', UNMARKED, '1. Peru?\na) Quito\n*b) Lima', true],
  ])('is read as text or as HTML, when %s', async (_, html, text, isPlain) => {
    expect(isPlainBetter(await read(`<!doctype html>${html}`), await read(text))).toBe(isPlain);
  });
});

it.each([
  ['a table', 'Question,Answer\nPeru?,Lima', true],
  ['one column', 'Peru Lima\nCuba Havana', true],
  ['a written quiz', '1. Peru?\nAnswer: Lima', false],
  ['a written quiz that is refused', '1. Peru?\na) Quito\nb) Lima\n2. Cuba?\na) Moa\nb) Havana', false],
  ['questions alone', 'Who wrote Emma?\nWho wrote Ulysses?\nWho wrote Beloved?', false],
])('offers a separator only where it could help: %s', async (_, text, isOffered) => {
  expect(isSeparable({ ...(await read(text)), options: {}, isLines: true })).toBe(isOffered);
});

it.each([
  ['Quiz.DOCX', 'Compress Pictures'],
  ['quiz.csv', 'Split this one'],
])('says how to make %s small enough', async (name, advice) => {
  const problem = await importFile(new File([new Uint8Array(5_000_000)], name), {}).catch(problemOf);
  expect(problem.detail).toContain(advice);
});

describe('the menu of encodings', () => {
  it('offers only what the server can decode, in words', () => {
    const choices = encodingChoices('windows-1251');
    expect(choices.filter(([label]) => !iconv.encodingExists(label))).toEqual([]);
    expect(choices).toContainEqual(['windows-1251', 'Cyrillic (Windows-1251)']);
  });

  it('has a place for whatever was detected', () => {
    expect(encodingChoices('Shift_JIS')).toContainEqual(['Shift_JIS', 'Japanese (Shift_JIS)']);
    expect(encodingChoices('cp437')[0]).toEqual(['cp437', 'cp437']);
  });

  it.each([
    ['windows-1251', 'Какой город является столицей Франции?,Париж', 'Cyrillic (Windows-1251)'],
    ['shift_jis', 'フランスの首都はどこですか?,パリ', 'Japanese (Shift_JIS)'],
    ['gbk', '法国的首都是哪个城市?,巴黎', 'Chinese, simplified (GB18030)'],
  ])('names what the server took %s for, in place of its warning', async (label, line, name) => {
    const { encoding, warnings } = await importPack(iconv.encode(`Question,Answer\n${line}\nWhy?,`, label));
    expect(encodingChoices(encoding)).toContainEqual([encoding, name]);
    expect(warnings.map(({ code }) => code)).toEqual(['guessed_encoding', undefined]);
  });

  it('shows the words that depend on it', () => {
    expect(tellingWords(['Capital of Peru?', 'Lima', 'Which river runs through Kraków?', 'Wisła'])).toEqual([
      'Kraków?',
      'Wisła',
    ]);
  });
});

it('gives each uploaded picture to its questions, and leaves the others as they were', () => {
  const questions = ['a', 'b', 'c'].map((text) => ({ text, answer: text }));
  const pictures = [
    { questions: [0, 2], type: 'image/png', data: 'sent', alt: 'A flag' },
    { questions: [1], type: 'image/png', data: 'unsent' },
  ];
  const pack = withPictures({ title: 'Flags', questions }, pictures, ({ data }) =>
    data === 'sent' ? '/media/1.png' : undefined,
  );
  const media = { kind: 'image', url: '/media/1.png', alt: 'A flag' };
  expect(pack.questions).toEqual([{ ...questions[0], media }, questions[1], { ...questions[2], media }]);
  expect(questions[0]).not.toHaveProperty('media');
});
