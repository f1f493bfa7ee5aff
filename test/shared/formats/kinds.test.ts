import { describe, expect, it } from 'vitest';
import type { ImportOptions } from '../../../shared/formats/common/contract.ts';
import { exportPack } from '../../../shared/formats/packs/export.ts';
import { importPack } from '../../../shared/formats/packs/import.ts';
import { type Question, writtenPackSchema } from '../../../shared/questions/schema.ts';

interface Read {
  questions: Question[];
  warnings: string[];
}

/** The questions as they would be stored. */
async function read(lines: string[], options: ImportOptions = {}): Promise<Read> {
  const { pack, warnings } = await importPack(Buffer.from(lines.join('\n')), options);
  return {
    questions: writtenPackSchema.parse(pack).questions,
    warnings: warnings.map(({ line, message }) => `${line} ${message}`),
  };
}
const readJson = (value: unknown): Promise<Read> => read([JSON.stringify(value)]);
const matching = (...patterns: RegExp[]): unknown[] => patterns.map((pattern) => expect.stringMatching(pattern));
const only = (question: object, ...warnings: RegExp[]): object => ({
  questions: [{ text: expect.any(String), ...question }],
  warnings: matching(...warnings),
});

const choices = ['Cat', 'Shark', 'Dog'];
const PETS = { kind: 'several', answer: 'Cat, Dog', choices, answers: ['Cat', 'Dog'] };
const ANY_PET = { answer: 'Cat', accept: ['Dog'], choices: ['Cat', 'Shark'] };
const BY_SIZE = { kind: 'order', answer: 'Cat, Dog, Shark', choices: ['Cat', 'Dog', 'Shark'] };

it('another program’s question with several answers comes back with its answer among its choices', async () => {
  const { pack } = await importPack(Buffer.from('Pets? {~%50%Cat ~%-100%Shark ~%50%Dog}'));
  expect(pack.questions).toEqual([{ ...PETS, text: 'Pets?', answer: 'Cat' }]);
});

describe('quantities in a sheet', () => {
  it.each([
    ['9.8;N/kg;±0.05', '9.8 N/kg', 0.05],
    ["9.8;N/kg;'+/- 2 %", '9.8 N/kg', '2%'],
    ['9,8;m/s²;0,05', '9,8 m/s²', 0.05],
    ['9.8 N/kg;N/kg;0.05 N/kg', '9.8 N/kg', 0.05],
    ['9.8 ± 0.05;N/kg;', '9.8 N/kg', 0.05],
    ['12;Newtons;2.5%', '12 Newtons', '2.5%'],
    ['21;%;-', '21%', undefined],
    ['5;$;0', '$5', 0],
    ['3 x 10^8;m/s;1e6', '3 x 10^8 m/s', 1e6],
  ])('reads %s', async (cells, answer, tolerance) => {
    expect(await read(['Question;Answer;Unit;Tolerance', `How much?;${cells}`])).toEqual(only({ answer, tolerance }));
  });

  it.each([
    ['9.8 ± 2%', '9.8', '2%'],
    ['9.8+/-0.05 N/kg', '9.8 N/kg', 0.05],
    ['(9.8 ± 0.05) N/kg', '9.8 N/kg', 0.05],
    ['9.8 N/kg (± 2%)', '9.8 N/kg', '2%'],
    ['50% ± 2%', '50%', 2],
    ['1 ± 2i', '1 ± 2i', undefined],
    ['x = 3 ± 2', 'x = 3 ± 2', undefined],
    ['±3', '±3', undefined],
  ])('finds any tolerance in the answer %s', async (cell, answer, tolerance) => {
    expect(await read(['Question;Answer', `How much?;${cell}`])).toEqual(only({ answer, tolerance }));
  });

  it.each(['Fractions', 'Unit 3', '3', 'fractions'])('takes the unit %s for a part of the course', async (category) => {
    expect(await read(['Question,Answer,Unit', `Half of 8?,4,${category}`])).toEqual(only({ answer: '4', category }));
  });

  it('asks for the units if there is nothing else to ask for', async () => {
    expect((await read(['Frage;Einheit', 'Kraft?;N'])).questions).toEqual([{ text: 'Kraft?', answer: 'N' }]);
  });

  it('keeps a question whose tolerance cannot be used', async () => {
    const found = await read(['Question,Answer,Tolerance', 'Long?,2 m,5 cm', 'Wide?,2,-1', 'Who?,Ada,2', 'Why?,So,0']);
    expect(found.questions.map(({ tolerance }) => tolerance)).toEqual([undefined, undefined, undefined, undefined]);
    expect(found.warnings).toEqual(matching(/^2 .*"5 cm"/, /^3 .*"-1"/, /^4 .*not a number/));
  });
});

describe('kinds in a sheet', () => {
  const row = (cells: string): Promise<Read> => read(['Question|Type|Option A|Option B|Option C|Answer', cells]);

  it.each([
    ['Bones?|Closest||||206', { kind: 'nearest', answer: '206' }],
    ['Moons of Mars?|Tie-breaker||||2', { kind: 'nearest', answer: '2', category: 'Tie-break' }],
    ['By size|Puzzle|Cat|Dog|Shark|', BY_SIZE],
    ['By size|Reorder|Cat|Shark|Dog|A-C-B', BY_SIZE],
    ['By size|sequence|Shark|Cat|Dog|2,3,1', BY_SIZE],
    ['By size|sort||||Cat > Dog > Shark', BY_SIZE],
    ['Put in order||Shark|Cat|Dog|BCA', BY_SIZE],
    ['Pets?|Multi-select|Cat|Shark|Dog|A;C', PETS],
    ['Pets?|Multiple response|Cat|Shark|Dog|Cat and Dog', PETS],
    ['Select all the pets|MCQ|Cat|Shark|Dog|1, 3', PETS],
    ['Pet?|MCQ|Cat|Shark|Dog|A', { answer: 'Cat', choices }],
    ['Pet?|Animals|Cat|Shark|Dog|A', { answer: 'Cat', choices }],
  ])('reads %s', async (cells, question) => {
    expect(await row(cells)).toEqual(only(question));
  });

  it.each([
    ['Pets?||Cat|Shark|Dog|A, C', PETS, /^2 .*must all be picked/],
    ['Pets?|Multiple choice|Cat|Shark|Dog|A, C', ANY_PET, /^2 .*any one/],
    ['Pet?|Checkbox|Cat|Shark|Dog|A', { answer: 'Cat', choices }, /^2 .*only one/],
    ['Pet?|Estimate||||Cat', { answer: 'Cat' }, /^2 .*kind .*one number/],
    ['2, 4, 8?|Order||||16', { answer: '16' }, /^2 .*no list/],
  ])('warns of what it made of %s', async (cells, question, warning) => {
    expect(await row(cells)).toEqual(only(question, warning));
  });

  it.each([
    ['Pets?|several|Cat|Shark|Dog|A, E', /Line 2.*"A, E"/],
    ['By size|order|Cat|Shark|Dog|A, C', /Line 2.*leaves out/],
    ['A sentence|order|to|be|to|', /Line 2.*same text twice/],
  ])('skips %s', async (cells, why) => {
    await expect(row(cells)).rejects.toThrow(why);
  });

  it('reads numbered items with no column of answers', async () => {
    expect(await read(['Question,Kind,Item 1,Item 2,Item 3', 'By size,order,Cat,Dog,Shark'])).toEqual(only(BY_SIZE));
  });

  it('does not take a sheet with an empty cell in every row for flashcards', async () => {
    const { questions } = await read([
      'Question;Kind;Answer;Unit;Note',
      'g?;;9.8;N/kg;',
      'Bones?;nearest;206;;',
      'Pi?;;3.14;;',
    ]);
    expect(questions.map(({ answer }) => answer)).toEqual(['9.8 N/kg', '206', '3.14']);
  });

  it('names a kind that it does not know', async () => {
    expect(await read(['Question,Kind,Answer', 'Bones?,nerest,206'])).toEqual(only({ answer: '206' }, /^2 .*"nerest"/));
  });

  it('offers the wrong answers beside a list of right ones', async () => {
    const found = await read(['Question|Kind|Answer|Wrong answer', 'Pets?|several|Cat, Dog|Shark']);
    expect(found).toEqual(only({ ...PETS, choices: ['Cat', 'Dog', 'Shark'] }));
  });

  it('lets any one right choice count in a Kahoot sheet', async () => {
    const file = ['Question - max 120 characters|Answer 1|Answer 2|Answer 3|Correct', 'Pet?|Cat|Shark|Dog|1,3'];
    expect(await read(file)).toEqual(only(ANY_PET, /any one/));
  });

  it('swaps only the questions that have no kind or tolerance', async () => {
    const file = ['Question,Answer,Kind,Tolerance', 'Bones?,206,nearest,', 'Pi?,3.14,,0.01', 'Dog,Chien,,'];
    expect((await read(file, { swap: true })).questions.map(({ text }) => text)).toEqual(['Bones?', 'Pi?', 'Chien']);
  });
});

describe('kinds in JSON', () => {
  const flagged = choices.map((answer) => ({ answer, correct: answer !== 'Shark' }));

  it.each([
    [{ text: 'Pets?', kind: 'several', choices, answers: ['Cat', 'Dog'] }, PETS],
    [{ text: 'By size', kind: 'order', choices: BY_SIZE.choices }, BY_SIZE],
    [{ question: 'Pets?', type: 'multiple_select_quiz', choices: flagged }, PETS],
    [{ question: 'Pets?', type: 'checkbox', options: choices, answer: 'A;C' }, PETS],
    [{ question: 'Pets?', type: 'checkbox', options: choices, answers: ['Cat', 'Dog'] }, PETS],
    [{ question: 'By size', type: 'ordering', options: choices, correctOrder: BY_SIZE.choices }, BY_SIZE],
    [
      { question: 'g?', answer: 9.8, unit: 'N/kg', tolerance: 0.05 },
      { answer: '9.8 N/kg', tolerance: 0.05 },
    ],
    [
      { question: 'Bones?', answer: 206, type: 'estimate', unit: 'Skeleton' },
      { kind: 'nearest', answer: '206' },
    ],
    [{ question: 'Pet?', answer: 'Cat', kind: 'puzzle', tolerance: 2 }, { answer: 'Cat' }],
  ])('reads %j', async (question, expected) => {
    expect(await readJson({ title: 'Animals', questions: [question] })).toEqual(only(expected));
    expect(await readJson([question])).toEqual(only(expected));
  });

  it('lets any one right choice count in a Kahoot quiz', async () => {
    expect(await readJson([{ question: 'Pet?', type: 'quiz', choices: flagged }])).toEqual(only(ANY_PET, /any one/));
  });

  it('skips a question whose right choices are in doubt, and keeps one that has only lost an extra', async () => {
    const questions = [
      { ...PETS, text: 'Pets?', answer: 'Cat', kind: 'many' },
      { ...PETS, text: 'Pets?', answers: ['Cat', 'Cow'] },
      { text: 'Bones?', answer: '206', kind: 'near', tolerance: -1 },
    ];
    const found = await readJson({ format: 'primetime-pack/1', questions });
    const warnings = [/Skipped: its kind/, /Skipped: its right choices/, /Kept.*kind/, /Kept.*tolerance/];
    expect(found).toEqual(only({ answer: '206' }, ...warnings));
  });
});

describe('kinds in Moodle’s formats', () => {
  it.each([
    ['Pi? {#3.14:0.005}', { answer: '3.14', tolerance: 0.005 }],
    ['Pi? {#3.141..3.142}', { answer: '3.1415', tolerance: 0.0005 }],
    ['Root? {#=2:0.1 =-2:0.1}', { answer: '2', accept: ['-2'], tolerance: 0.1 }],
    ['g? {#9.8:0.05} N/kg', { text: 'g?', answer: '9.8 N/kg', tolerance: 0.05 }],
    ['It has {#8} legs.', { text: 'It has _____ legs.', answer: '8' }],
    ['Pets? {~%50%Cat ~%-100%Shark ~%50%Dog}', PETS],
    ['By size {>3 ALL VERTICAL\nCat\nDog\nShark\n}', BY_SIZE],
    ['Which two are pets?\nA. Cat\nB. Shark\nC. Dog\nANSWER: A, C', PETS],
    ['Pets?\nA. Cat\nB. Dog\nC. A and B\nANSWER: A and B', { answer: 'A and B', choices: ['Cat', 'Dog', 'A and B'] }],
    ['Q: g?\nA: 9.8 ± 0.05 N/kg', { answer: '9.8 N/kg', tolerance: 0.05 }],
  ])('reads %j', async (file, question) => {
    expect(await read([file])).toEqual(only(question));
  });

  it.each([
    ['Born? {#=1822:0 =%50%1822:2}', { answer: '1822' }, /partial credit/],
    ['Root? {#=2:0.1 =-2:1}', { answer: '2', accept: ['-2'], tolerance: 0.1 }, /one tolerance/],
    ['Pet? {=Cat ~Shark =Dog}', ANY_PET, /any one/],
    ['Pets?\nA. Cat\nB. Shark\nC. Dog\nANSWER: AC', PETS, /must all be picked/],
  ])('warns of what it made of %j', async (file, question, warning) => {
    expect(await read([file])).toEqual(only(question, warning));
  });

  const answers = (texts: string[], ...fractions: number[]): string =>
    texts.map((text, place) => `<answer fraction="${fractions[place]}"><text>${text}</text></answer>`).join('');
  const unit = (name: string, multiplier: number): string =>
    `<unit><multiplier>${multiplier}</multiplier><unit_name>${name}</unit_name></unit>`;

  it.each([
    ['multichoice', `<single>false</single>${answers(choices, 50, -50, 50)}`, PETS],
    ['multichoice', `<single>false</single>${answers(choices, 100, 0, 0)}`, { answer: 'Cat', choices }],
    ['multichoiceset', answers(choices, 100, 0, 100), PETS],
    ['ordering', answers(BY_SIZE.choices, 1, 2, 3), BY_SIZE],
    [
      'numerical',
      `<answer fraction="100"><text>2.5</text><tolerance>0.1</tolerance></answer><units>${unit('cm', 100)}${unit('m', 1)}</units>`,
      { answer: '2.5 m', tolerance: 0.1 },
    ],
  ])('reads XML of the type %s', async (type, inside, question) => {
    const file = `<quiz><question type="${type}"><questiontext><text>Well?</text></questiontext>${inside}</question></quiz>`;
    expect(await read([file])).toEqual(only(question));
  });
});

describe('exporting kinds as GIFT', () => {
  async function gift(question: object, language?: string): Promise<string> {
    const pack = writtenPackSchema.parse({ title: 'Kinds', language, questions: [{ text: 'Well?', ...question }] });
    return String((await exportPack(pack, 'gift')).body);
  }

  it.each([
    PETS,
    BY_SIZE,
    { kind: 'order', answer: '=1, {2}, // 3', choices: ['=1', '{2}', '// 3'], note: 'Signs' },
    { answer: '9.8 m/s²', tolerance: 0.05, note: 'Nearly' },
    { answer: '$5', accept: ['$6'], tolerance: 0.5 },
  ])('brings back %j', async (question) => {
    expect(await read([await gift(question)])).toEqual(only({ text: 'Well?', ...question }));
  });

  it('writes a share as an amount, in the pack’s own notation', async () => {
    expect(await gift({ answer: '1.500 m', tolerance: '2%' }, 'de')).toContain('{#\n  =1500:30\n} m');
  });

  it.each([
    [{ kind: 'nearest', answer: '206' }, /\/\/ .*nearest guess.*\n.*\n {2}=206:20.6\n/],
    [{ ...PETS, answer: 'The furry ones' }, /\/\/ .*The furry ones/],
    [{ answer: '2', tolerance: 1, decoys: ['9'] }, /\/\/ .*: 9/],
    [{ answer: 'two', tolerance: 1 }, /\/\/ .*tolerance of 1/],
  ])('says what it cannot hold of %j', async (question, comment) => {
    expect(await gift(question)).toMatch(comment);
  });
});
