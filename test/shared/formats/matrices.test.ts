import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import writeExcel from 'write-excel-file/node';
import { LIMITS } from '../../../shared/core/limits.ts';
import { readMatrix, writeMatrix } from '../../../shared/formats/matrices/file.ts';
import { BLANK } from '../../../shared/games/twenty-questions/matrix.ts';
import { knowledgeOf, PETS_KNOWLEDGE, PETS_SHEET } from '../../support/matrices.ts';

const read = (file, encoding?) => readMatrix(typeof file === 'string' ? Buffer.from(file) : file, encoding);
const workbook = (rows) =>
  writeExcel(rows.map((row) => row.map((value) => (value === '' ? null : { value })))).toBuffer();
const eachLine = (change) => PETS_SHEET.trim().split('\n').map(change).join('\n');

describe('a sheet as people save it', () => {
  it.each(
    Object.entries({
      plain: PETS_SHEET,
      'from Windows, with a byte-order mark': `\ufeff${PETS_SHEET.replaceAll('\n', '\r\n')}`,
      'with semicolons and decimal commas': PETS_SHEET.replaceAll(',', ';').replace('0.5', '0,5'),
      'with a line that names its separator': `sep=;\n${PETS_SHEET.replaceAll(',', ';')}`,
      'as Unicode text': iconv.encode(PETS_SHEET.replaceAll(',', '\t'), 'utf-16'),
      'with capitals, spaces and a percentage': PETS_SHEET.replaceAll(',yes', ', YES ')
        .replaceAll(',no', ',False')
        .replace('0.5', '50%'),
      'with ones and zeros': PETS_SHEET.replaceAll(',yes', ',1').replaceAll(',no', ',0.0').replace('0.5', '.5'),
      'with an empty corner': PETS_SHEET.replace('Thing', ''),
      'with titles and empty rows': `Animals and more,,,,\nExported,Monday\n,,,,\n${PETS_SHEET}\n,,,,\n`,
      'with empty columns at both sides': eachLine((line) => `,${line},,`),
      'with its questions again on a second page': PETS_SHEET.replace('spoon', `${PETS_SHEET.split('\n')[0]}\nspoon`),
      "as a chatbot's table": `\`\`\`\n${eachLine((line) => `| ${line.replaceAll(',', ' | ')} |`).replace('\n', '\n|---|:---:|\n')}\n\`\`\``,
      'with a wrapped question': PETS_SHEET.replace('Is it alive?', '"Is it\nalive?"'),
    }),
  )('%s', async (_name, file) => expect(await read(file)).toMatchObject({ knowledge: PETS_KNOWLEDGE, warnings: [] }));

  it('is read from a workbook that is wider than any quiz', async () => {
    const { questions, things } = knowledgeOf(
      3,
      LIMITS.matrixQuestions,
      (thing, question) => ((thing + question) % 5) * 25,
    );
    const rows = [['', ...questions], ...things.map(({ name, cells }) => [name, ...cells.map((cell) => cell / 100)])];
    expect((await read(await workbook(rows))).knowledge).toEqual({ questions, things });
  });

  it('may be in an old encoding, which it names unless it was told', async () => {
    const file = iconv.encode('Вещь,Это живое?\nкошка,1\nложка,0\n', 'windows-1251');
    expect((await read(file)).warnings).toEqual([expect.stringContaining('UTF-8')]);
    expect(await read(file, 'windows-1251')).toMatchObject({ knowledge: { questions: ['Это живое?'] }, warnings: [] });
  });

  it('keeps a blank and a short row as unknown, and says so of a thing with no answers', async () => {
    const { knowledge, warnings } = await read('Thing,A?,B?\ncat,,yes\ndog,no\nSource: a book');
    expect(knowledge.things.map(({ cells }) => cells)).toEqual([
      [BLANK, 100],
      [0, BLANK],
      [BLANK, BLANK],
    ]);
    expect(warnings).toEqual([expect.stringContaining('“Source: a book”, in A4, has no answers')]);
  });

  it.each(['NA,1', '?,?', '-,yes'])('does not take a first thing with %s for the questions', async (cells) => {
    const { questions, things } = (await read(`Thing,A?,B?\nowl,${cells}\ndog,0,1`)).knowledge;
    expect([questions, things.length]).toEqual([['A?', 'B?'], 2]);
  });

  it('says so if a sheet of ticks and blanks has no no', async () => {
    expect((await read('Thing,A?,B?\ncat,✓,\ndog,,✓')).warnings).toEqual([expect.stringContaining('No cell says no')]);
  });

  it('says so if two things share a name', async () => {
    expect((await read(`${PETS_SHEET}Truck,0,0,0,1`)).warnings).toEqual([expect.stringContaining('share a name')]);
  });

  it('holds once what it has twice, and says where', async () => {
    const { knowledge, warnings } = await read('Thing,A?,B?,a?\ncat,1,1,1\ndog,0,0,1\nA Cat,1,0,\nTotal,2,1,2');
    expect(knowledge).toEqual({
      questions: ['A?', 'B?'],
      things: [
        { name: 'cat', cells: [100, 50] },
        { name: 'dog', cells: [50, 0] },
      ],
    });
    expect(warnings.join()).toMatch(/Row 5 looks like a total.*B1 and D1.*A2 and A4/);
  });
});

it.each([
  ['', /empty/],
  ['cat\ndog\n', /No questions/],
  ['cat,yes,no\ndog,no,yes\n', /No questions/],
  ['Thing,A?,B?\n', /No things/],
  ['Thing,A?,B?\ncat,yes,perhaps\n', /Cell C2 has “perhaps”/],
  ['Thing,A?,B?\ncat,1,5\ndog,3,2\n', /Cell C2 has “5”.*0 to 1.*too: B3, C3$/],
  ['Thing,Symbol,A?\niron,Fe,1\nneon,Ne,0\ngold,Au,1\n', /under “Symbol”.*delete it/],
  ['Thing,A?,B?\ncat,yes,-1\n', /Cell C2/],
  ['Thing,A?\ncat,1x\n', /Cell B2/],
  ['Thing,A?,B?\nowl,yse,noo\ndog,0,1\n', /Cell B2 has “yse”/],
  ['Thing,A?,B?\ncat,yes,no\n,no,yes\n', /Cell A3 is empty/],
  ['Thing,A?\ncat,yes\ndog,yes,no\n', /Cell C3 .* no question/],
  ['Thing,A?\ncat,yes\n"dog,no\nowl,no\n', /Row 3 .* quotation mark/],
  [`Thing,A?\n${'x'.repeat(201)},yes\n`, /Cell A2 .* 200 characters/],
  ['Thing,A?\nc\u001bat,yes\n', /Cell A2 must be plain text/],
])('refuses %j, and names the cause', async (file, cause) => {
  await expect(read(file)).rejects.toMatchObject({ code: 'invalid_file', message: expect.stringMatching(cause) });
});

it.each([
  [LIMITS.matrixThings + 1, 1, /2,000 things/],
  [9000, 1, /2,000 things/],
  [1, LIMITS.matrixQuestions + 1, /500 questions/],
  [1, 9000, /500 questions/],
])('refuses %i things by %i questions', async (things, questions, cause) => {
  const { body } = writeMatrix(knowledgeOf(things, questions, () => 0));
  await expect(read(body)).rejects.toMatchObject({ code: 'too_large', message: expect.stringMatching(cause) });
});

it('gives back what was saved, and saves no formula', async () => {
  const label = fc.constantFrom('=1+1', '+x', '@a', 'a,b', 'a;b', '"it"', "'=a", 'yes', '0.5', 'é 日本', 'Total');
  const cell = fc.integer({ min: 0, max: BLANK });
  const matrices = fc.uniqueArray(label, { minLength: 1 }).chain((labels) =>
    fc.record({
      questions: fc.constant(labels.map((text) => `${text}?`)),
      things: fc.uniqueArray(
        fc.record({ name: label, cells: fc.array(cell, { minLength: labels.length, maxLength: labels.length }) }),
        { minLength: 1, selector: ({ name }) => name },
      ),
    }),
  );
  const roundTrip = async (knowledge) => {
    const { body } = writeMatrix(knowledge);
    expect(body).not.toMatch(/(^|[\n,])"?[=+@]/);
    expect((await read(body)).knowledge).toEqual(knowledge);
  };
  await fc.assert(fc.asyncProperty(matrices, roundTrip), { seed: 1, numRuns: 200 });
});
