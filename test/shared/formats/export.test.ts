import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { csvFile } from '../../../shared/formats/csv/write.ts';
import { blankTemplate, exportPack } from '../../../shared/formats/packs/export.ts';
import { importPack } from '../../../shared/formats/packs/import.ts';
import { packSchema, writtenPackSchema } from '../../../shared/questions/schema.ts';

const bytesOf = ({ body }) => Buffer.from(body);
const partOf = (workbook, name) => strFromU8(unzipSync(bytesOf(workbook))[`xl/${name}.xml`]);

const AWKWARD = [
  ...'=+-@\'",;|\t\n\r \\#~{}aB1é\0\x1b\x85\xa0\u0301\u2028\ufeff\uffff＝😀',
  ...[
    '\ud83d',
    '\r\n',
    '::',
    '//',
    '->',
    '<b>',
    '&amp;',
    '_x000D_',
    '_x00',
    '007',
    '1/2',
    'TRUE',
    'A. ',
    'Q:',
    '$x^2$',
    'constructor',
    '\ufffd',
  ],
  ...['\n\n', '\nANSWER: A\n', '\nA. one\nB. two', '{=a ~b}', 'Question', 'None', ';=', ';"-', "\n'+"],
];
const text = fc
  .array(fc.constantFrom(...AWKWARD), { minLength: 1, maxLength: 6 })
  .map((pieces) => pieces.join('').trim())
  .filter(Boolean);
const texts = fc.uniqueArray(text, { minLength: 1, maxLength: 4 });
const media = fc.record(
  {
    kind: fc.constantFrom('image', 'audio', 'video'),
    url: fc.constantFrom('https://example.com/a,b.png?c=1&d=2', '/media/a1.mp3'),
    alt: text,
    seconds: fc.double({ min: 0, max: 3600, noNaN: true }),
  },
  { requiredKeys: ['kind', 'url'] },
);
const tolerance = fc.oneof(
  fc.double({ min: 0, noNaN: true, noDefaultInfinity: true }),
  fc.constantFrom(1.234, '2%', '02.50%'),
);
const plainQuestion = fc
  .record(
    {
      text,
      answer: text,
      category: text,
      difficulty: fc.integer({ min: 1, max: 5 }),
      accept: texts,
      decoys: texts,
      choices: fc.uniqueArray(text, { minLength: 2, maxLength: 6 }),
      round: fc.constantFrom(1, 2, 'final'),
      value: fc.nat(1_000_000),
      exact: fc.boolean(),
      tolerance,
      note: text,
      media,
    },
    { requiredKeys: ['text', 'answer'] },
  )
  .map((made) => ({ ...made, answer: made.choices?.[1] ?? made.answer }));
const choices = fc.uniqueArray(fc.oneof(text, fc.constantFrom('1', '2', 'A', 'Choice 2')), {
  minLength: 2,
  maxLength: 12,
});
const ownAnswer = fc.option(text, { nil: undefined });
const kind = fc.oneof(
  fc.constant({}),
  fc.constantFrom('206', '-40 °C', '$1,250.50').map((answer) => ({ kind: 'nearest', answer, choices: undefined })),
  fc.constant({ answer: '9.8 ± 0.05', choices: undefined }),
  fc.record({ kind: fc.constant('order'), choices, answer: ownAnswer }),
  choices.chain((all) =>
    fc.record({
      kind: fc.constant('several'),
      choices: fc.constant(all),
      answers: fc.shuffledSubarray(all, { minLength: 2 }),
      answer: ownAnswer,
    }),
  ),
);
const question = fc.tuple(plainQuestion, kind).map(([plain, more]) => ({ ...plain, ...more }));
const packs = fc
  .record(
    {
      title: fc.constantFrom('Year 9', '=1+1', "'@home", 'Q&amp;A, "<b>"; été', 'Two  spaces'),
      language: fc.constantFrom('en', 'pt-BR'),
      questions: fc.array(question, { minLength: 1, maxLength: 5 }),
    },
    { requiredKeys: ['title', 'questions'] },
  )
  .map((pack) => writtenPackSchema.parse(pack));

describe('exporting a pack', () => {
  it.each(['json', 'csv', 'xlsx'] as const)('as %s comes back in unchanged', async (format) => {
    const check = fc.asyncProperty(packs, async (pack) => {
      const imported = await importPack(bytesOf(await exportPack(pack, format)), { name: 'another name' });
      expect(imported.pack).toEqual(pack);
      expect(imported.warnings).toEqual([]);
    });
    await fc.assert(check, { seed: 6, numRuns: 100 });
  });

  it.each([',', ';', '\t'])('starts no CSV cell with a formula, when split at %j', async (delimiter) => {
    const check = fc.asyncProperty(packs, async (pack) => {
      const cells = Papa.parse<string[]>(String((await exportPack(pack, 'csv')).body), { delimiter }).data.flat();
      expect(cells.filter((cell) => /^[=+\-@＝]/.test(cell))).toEqual([]);
    });
    await fc.assert(check, { seed: 7, numRuns: 100 });
  });

  it('gives a pack that has no kinds no columns for them', async () => {
    const pack = packSchema.parse({ title: 'Sums', questions: [{ text: '1+1?', answer: '2' }] });
    expect((await exportPack(pack, 'csv')).body).toMatch(/^\ufeffQuestion,Answer,Wrong answer 1,.*,Note,Pack title\r/);
  });

  it('stores a would-be formula in a workbook as text', async () => {
    const pack = packSchema.parse({ title: 'Sums', questions: [{ text: '=1+1', answer: '__proto__' }] });
    const workbook = await exportPack(pack, 'xlsx');
    expect(partOf(workbook, 'sharedStrings')).toContain('<t>=1+1</t>');
    expect(partOf(workbook, 'worksheets/sheet1')).not.toMatch(/<f[ >]/);
    expect((await importPack(bytesOf(workbook))).pack).toEqual(pack);
  });
});

describe('the blank template', () => {
  it.each(['csv', 'xlsx'] as const)('as %s is refused until it is filled in', async (format) => {
    await expect(importPack(bytesOf(await blankTemplate(format)))).rejects.toThrow(/no questions filled in/);
  });

  it('has frozen headings, and columns that keep what is typed as text', async () => {
    const template = await blankTemplate('xlsx');
    const [sheet, styles] = [partOf(template, 'worksheets/sheet1'), partOf(template, 'styles')];
    expect(sheet).toMatch(/<pane [^>]*ySplit="1"/);
    const [, style] = /<col [^>]*style="(\d+)"/.exec(sheet);
    const [, format] = /numFmtId="(\d+)"/.exec(styles.split('<cellXfs')[1].split('<xf')[Number(style) + 1]);
    expect(styles).toContain(`numFmtId="${format}" formatCode="@"`);
  });

  it.each(['', 'easy'])('has examples that work once reworded, with a difficulty of %j', async (difficulty) => {
    const file = String((await blankTemplate('csv')).body).replaceAll('Example: ', '');
    const more = `Legs of a spider?,8,,,,,,,,,,,${difficulty}\r\n`;
    const { pack, warnings } = await importPack(Buffer.from(file + more));
    expect(pack.questions).toMatchObject([
      { answer: 'Lima' },
      { answer: '9.8 N/kg', tolerance: 0.05 },
      { kind: 'nearest', answer: '206' },
      { kind: 'order', choices: ['1066', '1492', '1789', '1969'] },
      { kind: 'several', answers: ['11', '17'] },
      { answer: '8' },
    ]);
    expect(warnings).toEqual([]);
  });

  it.each(['1', 'easy'])('is read once filled in, with a difficulty of %s', async (difficulty) => {
    const file = `${(await blankTemplate('csv')).body}Ten less than five?,'-5,,,5,15,50,,,,,Sums,${difficulty}\r\n`;
    expect((await importPack(Buffer.from(file))).pack.questions).toEqual([
      { text: 'Ten less than five?', answer: '-5', decoys: ['5', '15', '50'], category: 'Sums', difficulty: 1 },
    ]);
  });
});

describe('writing any table', () => {
  it('guards texts in CSV, and leaves numbers as numbers', () => {
    expect(csvFile([['@team', -200, undefined, 'a;=b']]).body).toBe('\ufeff"\'@team",-200,,"a;\'=b"\r\n');
  });
});
