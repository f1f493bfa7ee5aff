import { escapeUTF8 } from 'entities';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Refusal } from '../../../shared/core/problem.ts';
import { openZip } from '../../../shared/formats/files/zip.ts';
import { importPack } from '../../../shared/formats/packs/import.ts';
import { importRoster } from '../../../shared/formats/rosters/import.ts';
import { sheetsIn } from '../../../shared/formats/sheets/read.ts';
import { zip } from './zip.ts';

async function read(file: Uint8Array | string) {
  const { pack, warnings } = await importPack(typeof file === 'string' ? Buffer.from(file) : file);
  return { ...pack, warnings: warnings.map(({ message }) => message) };
}
const saying = (...parts: string[]) => parts.map((part) => expect.stringContaining(part));

const ods = (content: string) =>
  zip({ mimetype: 'application/vnd.oasis.opendocument.spreadsheet', 'content.xml': content });
const cell = (text: string, more = '') => `<table:table-cell ${more}><text:p>${text}</text:p></table:table-cell>`;
const row = (cells: string, times = 1) =>
  `<table:table-row table:number-rows-repeated="${times}">${cells}</table:table-row>`;
const gap = (times: number) => `<table:table-cell table:number-columns-repeated="${times}"/>`;
const spreadsheet = (rows: string) => `<office:document-content><office:automatic-styles>
  <style:style style:name="off"><style:table-properties table:display="false"/></style:style>
  <style:style style:name="low"><style:text-properties style:text-position="-33% 58%"/></style:style>
  </office:automatic-styles><office:body><office:spreadsheet><table:table table:name="Shown">${rows}</table:table>
  <table:table table:name="Key" table:style-name="off">${row(cell('secret'))}</table:table>
  </office:spreadsheet></office:body></office:document-content>`;
const CELLS = spreadsheet(
  row(cell('Pets', 'table:number-rows-spanned="2"') + cell('50%', 'office:value="0.5"') + gap(16_000)) +
    row(`<table:covered-table-cell><text:p>under</text:p></table:covered-table-cell>
      <table:table-cell><office:annotation><text:p>Check</text:p></office:annotation>
      <text:p>H<text:span text:style-name="low">2</text:span>O<text:s text:c="2"/>&amp;</text:p>
      <text:p>a<text:line-break/>b</text:p></table:table-cell>${cell('#N/A', 'calcext:value-type="error"')}`) +
    row(gap(1024), 1000) +
    row(gap(1) + cell('x', 'table:number-columns-repeated="2"'), 2) +
    row(gap(1024), 1_000_000),
);

describe('ods', () => {
  it('gives the visible cells as they are shown', async () => {
    const rows = [
      { line: 1, cells: ['Pets', '50%'] },
      { line: 2, cells: ['', 'H₂O  &\na\nb'], merged: new Map([[0, 'Pets']]) },
      { line: 1003, cells: ['', 'x', 'x'] },
      { line: 1004, cells: ['', 'x', 'x'] },
    ];
    expect(await sheetsIn(await openZip(ods(CELLS)))).toEqual([{ name: 'Shown', rows }]);
  });

  it('holds questions, or a class list', async () => {
    const quiz = spreadsheet(row(cell('Question') + cell('Answer')) + row(cell('Who barks?') + cell('Dog')));
    expect((await read(ods(quiz))).questions).toEqual([{ text: 'Who barks?', answer: 'Dog' }]);
    expect((await importRoster(ods(spreadsheet(row(cell('Ann')) + row(cell('Ben')))))).names).toEqual(['Ann', 'Ben']);
  });

  it('is refused when a filled row is repeated without end', async () => {
    await expect(read(ods(spreadsheet(row(cell('x'), 1e9))))).rejects.toMatchObject({ code: 'too_large' });
  });
});

const material = (html: string) => `<material><mattext texttype="text/html">${escapeUTF8(html)}</mattext></material>`;
const field = (label: string, entry: string) =>
  `<qtimetadata><qtimetadatafield><fieldlabel>${label}</fieldlabel><fieldentry>${entry}</fieldentry></qtimetadatafield></qtimetadata>`;
const is = (value: string) => `<varequal respident="r">${value}</varequal>`;
const rule = (tests: string, then = '<setvar action="Set" varname="SCORE">100</setvar>') =>
  `<respcondition><conditionvar>${tests}</conditionvar>${then}</respcondition>`;
const pick = (cardinality: string, ...choices: string[]) =>
  `<response_lid rcardinality="${cardinality}"><render_choice>${choices
    .map((choice, at) => `<response_label ident="c${at}">${material(choice)}</response_label>`)
    .join('')}</render_choice></response_lid>`;
const blank = (type = 'String') => `<response_str><render_fib fibtype="${type}"/></response_str>`;
const item = (type: string, text: string, response: string, rules: string, more = '') =>
  `<item><itemmetadata>${field('question_type', `${type}_question`)}</itemmetadata>
  <presentation>${material(`<p>${text}</p>`)}${response}</presentation><resprocessing>${rules}</resprocessing>${more}</item>`;
const quiz = (title: string, items: string) =>
  `<?xml version="1.0"?><!DOCTYPE questestinterop SYSTEM "qti.dtd">
  <questestinterop><assessment title="${title}"><section>${items}</section></assessment></questestinterop>`;
const BARKS = item(
  'multiple_choice',
  'Who barks?',
  pick('Single', 'Cat', 'Dog'),
  rule(is('c0'), '<displayfeedback linkrefid="c0_fb"/>') + rule(is('c1')),
  `<itemfeedback ident="c0_fb">${material('No')}</itemfeedback><itemfeedback ident="c1_fb">${material('Woof')}</itemfeedback>`,
);
const SUM = item('short_answer', '<img data-equation-content="x^2" src="/e"> is?', blank(), rule(is('x*x') + is('*x')));
const QUIZ = quiz(
  'Mixed',
  [
    BARKS,
    SUM,
    item(
      'multiple_answers',
      'Even?',
      pick('Multiple', '2', '3', '4'),
      rule(`${is('c0')}<not>${is('c1')}</not>${is('c2')}`),
    ),
    item('numerical', 'g?', blank('Decimal'), rule(`<or>${is('9.80')}<vargte>9.7</vargte><varlte>9.9</varlte></or>`)),
    item('numerical', 'About?', blank('Decimal'), rule('<vargte>-3.0</vargte><varlte>-1.0</varlte>')),
    item('ordering', 'Sort', pick('Ordered', 'b', 'c', 'a'), rule(is('c2') + is('c0') + is('c1'))),
    item('essay', 'Discuss', blank(), ''),
    item('fill_in_multiple_blanks', 'A [b]', pick('Single', 'x', 'y'), rule(is('c0'))),
    item('multiple_choice', 'Favourite?', pick('Single', 'x', 'y'), ''),
  ].join(''),
);
const course = (files: Record<string, string>) => zip({ 'imsmanifest.xml': '<manifest/>', ...files });

describe('QTI', () => {
  it.each([
    ['zipped', course({ 'g1/g1.xml': QUIZ, 'g1/assessment_meta.xml': '<quiz/>' })],
    ['bare', QUIZ],
  ])('is read %s', async (_how, file) => {
    expect(await read(file)).toMatchObject({
      title: 'Mixed',
      questions: [
        { text: 'Who barks?', answer: 'Dog', choices: ['Cat', 'Dog'], note: 'Woof' },
        { text: '\\(x^2\\) is?', answer: 'x*x', accept: ['*x'] },
        { kind: 'several', answers: ['2', '4'] },
        { answer: '9.8', tolerance: 0.1 },
        { answer: '-2', tolerance: 1 },
        { kind: 'order', choices: ['a', 'b', 'c'] },
      ],
      warnings: saying('an essay', 'a cloze', 'no answer marked'),
    });
  });

  it("gives each of a course's questions once, under its quiz or bank, and misses a bank that is not there", async () => {
    const pets = quiz('Pets', `${BARKS}<sourcebank_ref>gone</sourcebank_ref>`);
    const bank = `<questestinterop><objectbank ident="b">${field('bank_title', 'Spare')}${BARKS}${SUM}</objectbank></questestinterop>`;
    expect(await read(course({ 'b.xml.qti': bank, 'q.xml.qti': pets, 'q/qti.xml': pets }))).toMatchObject({
      questions: [{ category: 'Pets' }, { category: 'Spare' }],
      warnings: saying('a bank that is not in the file'),
    });
  });
});

const siq = (content: string) => zip({ 'content.xml': content });
const round = (questions: string, type = '') =>
  `<round ${type}><themes><theme name="Pets"><questions>${questions}</questions></theme></themes></round>`;
const game = (...rounds: string[]) =>
  `<package name="Zoo" language="ru-RU"><rounds>${rounds.join('')}</rounds></package>`;
const ask = (price: number, body: string, ...right: string[]) =>
  `<question price="${price}">${body}<right>${right.map((one) => `<answer>${one}</answer>`).join('')}</right></question>`;
const atoms = (inside: string) => `<scenario>${inside}</scenario>`;
const items = (inside: string, more = '') => `<params><param name="question">${inside}</param>${more}</params>`;
const OPTIONS = `<param name="answerType">select</param><param name="answerOptions">
  <param name="A"><item>Cow</item></param><param name="B"><item>Owl</item></param></param>`;
const GAME = game(
  round(
    ask(
      100,
      `${atoms('<atom>Who barks?</atom><atom type="marker"/><atom>Woof</atom>')}<wrong><answer>Cat</answer></wrong>`,
      'Dog',
      'Hound',
    ) +
      ask(200, atoms('<atom type="image">@cat.png</atom>'), 'Cat') +
      ask(300, atoms('<atom/>'), ''),
  ),
  round(ask(400, items('<item>Who hoots?</item><item type="audio" isRef="True">a.mp3</item>', OPTIONS), 'B')),
  round(
    ask(
      0,
      items('<item>Legs?</item>', '<param name="answerType">number</param><param name="answerDeviation">2</param>'),
      '30',
    ),
    'type="final"',
  ),
);

describe('a SIGame pack', () => {
  it('is read in both versions', async () => {
    const { title, language, questions, warnings } = await read(siq(GAME));
    expect([title, language]).toEqual(['Zoo', 'ru-RU']);
    const category = 'Pets';
    expect(questions).toEqual([
      {
        text: 'Who barks?',
        answer: 'Dog',
        accept: ['Hound'],
        decoys: ['Cat'],
        note: 'Woof',
        category,
        round: 1,
        value: 100,
      },
      { text: 'Who hoots?', answer: 'Owl', choices: ['Cow', 'Owl'], category, round: 2, value: 400 },
      { text: 'Legs?', answer: '30', tolerance: 2, category, round: 'final' },
    ]);
    expect(warnings).toEqual(saying('"Pets" for 200 is only a picture', 'left out of "Pets" for 400'));
  });

  it('loses no round to the two that a game has', async () => {
    const one = round(ask(100, atoms('<atom>Who barks?</atom>'), 'Dog'));
    const { questions, warnings } = await read(siq(game(one, one, one)));
    expect(questions.map(({ round }) => round)).toEqual([undefined, undefined, undefined]);
    expect(warnings).toEqual(saying('3 rounds'));
  });
});

const clue = (
  value: string,
  front: string,
  back: string,
) => `<div class="cell-group grid-cell"><div class="cell points">
  <div class="cell-inner">${value}</div><div class="front answer"><p>${front}</div><div class="back question">${back}</div></div></div>`;
const BOARD = `<!DOCTYPE html><html><head><title>Zoo Jeopardy Template</title><script>'<div class="front">'</script></head>
  <div class="grid-row grid-row-cats"><div class="grid-cell"><div class="cell-inner cat-cell">Cats &amp; dogs</div></div>
  <div class="grid-cell"><div class="cell-inner cat-cell">Birds</div></div></div>
  <div class="grid-row grid-row-questions">${clue('100', 'It barks<br>loudly', 'Dog')}${clue('100', 'It hoots', 'Owl')}</div>
  <div class="grid-row grid-row-questions">${clue('200', 'It purrs', 'Cat')}${clue('$1,000', 'It quacks', 'Duck')}</div>
  <div class="grid-row grid-row-questions">${clue('300', '', '')}${clue('300', '<img src="/a.png">', 'Hen')}</div></html>`;

it('reads a JeopardyLabs download as a board', async () => {
  const { title, questions, warnings } = await read(BOARD);
  expect(title).toBe('Zoo');
  expect(questions.map(({ round, category, value, text, answer }) => [round, category, value, text, answer])).toEqual([
    [1, 'Cats & dogs', 100, 'It barks\nloudly', 'Dog'],
    [1, 'Cats & dogs', 200, 'It purrs', 'Cat'],
    [1, 'Birds', 100, 'It hoots', 'Owl'],
    [1, 'Birds', 1000, 'It quacks', 'Duck'],
  ]);
  expect(warnings).toEqual(saying('"Birds" for 300 is only a picture'));
});

/** It starts at an odd address, as a file may that has come from another process. */
const oldOffice = (stream: string) =>
  Buffer.concat([Buffer.from('00d0cf11e0a1b11ae1', 'hex'), Buffer.from(`Root Entry ${stream}\0`, 'utf16le')]).subarray(
    1,
  );
const openDocument = (type: string, more = {}) =>
  zip({ mimetype: `application/vnd.oasis.opendocument.${type}`, ...more });

it.each([
  ['(xls)', oldOffice('Workbook')],
  ['(doc)', oldOffice('WordDocument')],
  ['(ppt)', oldOffice('PowerPoint Document')],
  ['password', oldOffice('EncryptedPackage')],
  ['password', openDocument('spreadsheet', { 'META-INF/manifest.xml': '<manifest:encryption-data/>' })],
  ['(odt)', openDocument('text')],
  ['(odp)', openDocument('presentation')],
  ['(pptx)', zip({ 'ppt/presentation.xml': '' })],
  ['(apkg)', zip({ 'collection.anki21b': '' })],
  ['H5P', zip({ 'h5p.json': '' })],
  ['Numbers', zip({ 'Index/Document.iwa': '' })],
  ['zip archive', zip({ 'notes.txt': '' })],
  ['QTI 2', course({ 'a.xml': '<assessmentItem/>' })],
  ['no QTI quiz', course({})],
])('names what is not read: %s', async (name, file) => {
  await expect(importPack(file)).rejects.toMatchObject({
    code: 'invalid_file',
    message: expect.stringContaining(name),
  });
});

it('refuses XML that would be slow to parse, before parsing it', async () => {
  await expect(read(siq(game('&lt;'.repeat(100_001))))).rejects.toThrow(/too large/);
  await expect(read(siq(game(round(ask(1, '<a/>'.repeat(5001))))))).rejects.toThrow(/thousands of parts/);
  await expect(read(ods(spreadsheet('<a b c d/>')))).rejects.toThrow(/damaged/);
});

it.each([
  ['ods', CELLS, ods],
  ['QTI', QUIZ, (text: string) => course({ 'q.xml': text })],
  ['siq', GAME, siq],
  ['JeopardyLabs', BOARD, (text: string) => Buffer.from(text)],
])('either reads or refuses a mangled %s file', async (_format, whole, pack) => {
  const pieces = whole.split(/(?=[<"])|(?<=[>"])/);
  const piece = fc.constantFrom(...pieces, '', '-1', '1e999', '__proto__', '<', '&#0;', '<![CDATA[');
  const changes = fc.array(fc.tuple(fc.nat(pieces.length - 1), piece), { minLength: 1, maxLength: 6 });
  const check = fc.asyncProperty(changes, async (pairs) => {
    const changed = [...pieces];
    for (const [at, other] of pairs) changed[at] = other;
    const result = await importPack(pack(changed.join(''))).catch((error) => error);
    if (!(result instanceof Refusal)) expect(result).toHaveProperty('pack');
  });
  await fc.assert(check, { seed: 19, numRuns: 50 });
});
