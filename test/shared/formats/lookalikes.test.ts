// Files that only look as if they named a kind, a unit or a tolerance.
import { describe, expect, it } from 'vitest';
import { exportPack } from '../../../shared/formats/packs/export.ts';
import { importPack } from '../../../shared/formats/packs/import.ts';
import { type Question, writtenPackSchema } from '../../../shared/questions/schema.ts';

async function read(...lines: string[]): Promise<{ questions: Question[]; answers: string[]; warnings: string[] }> {
  const { pack, warnings } = await importPack(Buffer.from(lines.join('\n')));
  const { questions } = writtenPackSchema.parse(pack);
  const answers = questions.map(({ answer }) => answer);
  return { questions, answers, warnings: warnings.map(({ line, message }) => `${line} ${message}`) };
}
const one = (question: object, ...warnings: RegExp[]): object => ({
  questions: [{ text: expect.any(String), ...question }],
  answers: expect.anything(),
  warnings: warnings.map((pattern) => expect.stringMatching(pattern)),
});

describe('"Unit"', () => {
  const sheet = (units: string[]): string[] => ['Unit,Question,Answer', ...units.map((unit) => `${unit},3 + 4?,7`)];
  const json = (units: string[]): string =>
    JSON.stringify(units.map((unit) => ({ unit, question: '3 + 4?', answer: 7 })));

  it.each([
    ['Unit 1|1|3.2', 0],
    ['Forces|Time|Money', 0],
    ['addition|times tables', 0],
    ['Percent|Degrees|Fractions', 0],
    ['A|B|C', 1],
    ['Percent', 1],
    ['I|II|V', 1],
    ['fractions|percent|time', 1],
  ])('holds topics in %s', async (names, doubts) => {
    const units = names.split('|');
    const { questions, warnings } = await read(...sheet(units));
    expect(questions).toEqual(units.map((category) => ({ text: '3 + 4?', answer: '7', category })));
    expect(warnings).toEqual(Array(doubts).fill(expect.stringMatching(/^\d .*part of the course/)));
    expect((await read(json(units))).answers).toEqual(units.map(() => '7'));
  });

  it.each(['m/s|N||J|V|A', 'V|A', 'Newtons|Joules', 'g'])('holds units in %s', async (names) => {
    const units = names.split('|');
    const expected = { answers: units.map((unit) => `7 ${unit}`.trim()), warnings: [] };
    expect(await read(...sheet(units))).toMatchObject(expected);
    expect(await read(json(units))).toMatchObject(expected);
  });

  it('leaves answers and choices alone beside other columns', async () => {
    expect((await read('Category,Unit,Question,Answer', 'Maths,addition,3 + 4?,7')).answers).toEqual(['7']);
    const { questions } = await read('Unit,Question,A,B,C,Correct', 'C,Legs on a dog?,2,4,6,B');
    expect(questions).toMatchObject([{ choices: ['2', '4', '6'], category: 'C' }]);
    const found = await read('Unidad;Tema;Pregunta;Respuesta', '1;Sumas;¿3 + 4?;7');
    expect(found.questions).toMatchObject([{ category: 'Sumas' }]);
  });

  it('may hold a noun beside a tolerance', async () => {
    const found = await read('Question;Answer;Unit;Tolerance', 'How many?;206;bones;1');
    expect(found).toEqual(one({ answer: '206 bones', tolerance: 1 }, /^2 "bones" was taken to be a unit/));
  });
});

describe('a tolerance', () => {
  it.each([
    [['Far?;12,500;1,500;km;fr'], 1.5, 0],
    [['Far?;12,500;1,500;km;en'], 1500, 0],
    [['Far?;12,500;1,500;km;', 'g?;9,81;;N/kg;'], 1.5, 0],
    [['Far?;12,500;1,500;km;', 'g?;9.81;;N/kg;'], 1500, 0],
    [['Far?;12,500 ± 1,500;;km;', 'g?;9,81;;N/kg;'], 1.5, 0],
    [['Far?;12,500;1,500;km;'], 1500, 1],
    [['Far?;12.500;1.500;km;de'], 1500, 1],
  ])('has the decimal mark of %j', async (rows, tolerance, doubts) => {
    const { questions, warnings } = await read('Question;Answer;Tolerance;Unit;Pack language', ...rows);
    expect(questions[0]?.tolerance).toBe(tolerance);
    expect(warnings).toEqual(Array(doubts).fill(expect.stringMatching(/^2 .*decimals or thousands/)));
  });

  it.each(['csv', 'json'] as const)('comes back from a German pack in %s', async (format) => {
    const question = { answer: '9,81', tolerance: 1.125 };
    const pack = writtenPackSchema.parse({ title: 'T', language: 'de', questions: [{ text: 'g?', ...question }] });
    expect(await read(String((await exportPack(pack, format)).body))).toEqual(one(question));
  });

  it('is a guess in a bare answer', async () => {
    expect(await read('Question,Answer', 'Roots?,1 ± 2')).toEqual(
      one({ answer: '1', tolerance: 2 }, /^2 .*two answers/),
    );
  });

  it('is not any margin', async () => {
    expect(await read('Question,Answer,Margin', 'Goals?,4,2')).toEqual(one({ answer: '4' }, /not used: "Margin"/));
  });
});

describe('Moodle', () => {
  it.each([
    ['Complete: {#3} sides make a triangle.', 'Complete: _____ sides make a triangle.'],
    ['Fill in: {#3} inches.', 'Fill in: _____ inches.'],
    ['Finish this. {#3} feet make a yard.', 'Finish this. _____ feet make a yard.'],
    ['How many? {#3} legs', 'How many? _____ legs'],
  ])('keeps the words of %s', async (file, text) => {
    expect(await read(file)).toEqual(one({ text, answer: '3' }));
  });

  const xml = (single: boolean, ...fractions: number[]): string => {
    const answers = fractions.map(
      (share, place) => `<answer fraction="${share}"><text>${'abc'[place]}</text></answer>`,
    );
    return `<quiz><question type="multichoice"><questiontext><text>Best?</text></questiontext><single>${single}</single>${answers.join('')}</question></quiz>`;
  };

  it.each([
    'Best? {~%100%a ~%50%b ~c}',
    'Best? {~%90%a ~%50%b ~c}',
    'Best? {=%80%a ~%20%b ~c}',
    xml(true, 90, 50, 0),
    xml(true, 80, 20, 0),
    xml(false, 100, 50, 0),
  ])('has one answer in %s', async (file) => {
    expect(await read(file)).toEqual(one({ answer: 'a', choices: ['a', 'b', 'c'] }, /partial credit/));
  });
});

describe('a question with one answer', () => {
  it.each([
    ['Question,Answer,Step 1,Step 2', 'Solve 2x + 1 = 5?,2,Subtract 1,Divide by 2'],
    ['Question,Type,Answer,Step 1,Step 2', 'Next of 8 and 4?,Sequence,2,Look,Divide by 2'],
  ])('keeps its answer under %s', async (...lines) => {
    expect((await read(...lines)).questions).toEqual([{ text: expect.any(String), answer: '2' }]);
  });

  it.each([
    ['1-2', '3'],
    ['1/2', '3'],
    ['A-', 'C'],
    ['AB', 'C'],
  ])('may have the choice %s for its key', async (key, other) => {
    const rows = [`Which?,x,y,z,${other}`, `And?,p,q,r,${other}`, `How many?,3-4,5-6,${key},${key}`];
    const { answers, warnings } = await read('Question,Option 1,Option 2,Option 3,Correct', ...rows);
    expect({ answers, warnings }).toEqual({ answers: ['z', 'r', key], warnings: [] });
  });

  it.each([
    ['What comes next in the sequence?', '8, 10, 12', 'Sequence'],
    ['What can you never eat for breakfast?', 'Lunch and dinner', 'Puzzle'],
    ['What sort of number is 7?', 'odd, prime', 'Sorting'],
    ['Round 48 to the nearest ten', '50', 'Estimation'],
  ])('%s may have a kind’s name for its topic', async (text, answer, type) => {
    expect(await read('Question|Answer|Type', `${text}|${answer}|${type}`)).toEqual(one({ answer }, /^2 .*its topic/));
  });
});

describe('a list', () => {
  it.each([
    ['Trinidad and Tobago, Chad, Peru', ['Trinidad and Tobago', 'Chad', 'Peru'], []],
    ['Chad, Peru, and Trinidad and Tobago', ['Chad', 'Peru', 'Trinidad and Tobago'], []],
    ['Chad; Peru; Trinidad and Tobago', ['Chad', 'Peru', 'Trinidad and Tobago'], []],
    ['Chad, Mali and Peru', ['Chad', 'Mali', 'Peru'], [/^2 .*semicolons/]],
  ])('%s is parted', async (list, choices, warnings) => {
    const found = await read('Question|Kind|Answer', `Smallest first|Sequence|${list}`);
    expect(found).toEqual(one({ kind: 'order', choices, answer: expect.any(String) }, ...warnings));
  });

  it('of right choices keeps each of them whole', async () => {
    const found = await read(
      'Question|Kind|A|B|C|Answer',
      'Which?|several|Chad|Asia|Trinidad and Tobago|Chad, Trinidad and Tobago',
    );
    expect(found.questions[0]?.answers).toEqual(['Chad', 'Trinidad and Tobago']);
  });

  it('of numbers may be places or texts', async () => {
    const found = await read('Question|Kind|A|B|C|Answer', 'Primes?|several|3|4|2|2, 3', 'Which?||x|y|z|1');
    expect(found.warnings).toEqual([expect.stringMatching(/^2 .*could be their texts/)]);
  });
});
