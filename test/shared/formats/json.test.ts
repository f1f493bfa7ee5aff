import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Refusal } from '../../../shared/core/problem.ts';
import { readJson } from '../../../shared/formats/json/read.ts';
import { finish } from '../../../shared/formats/packs/finish.ts';

const read = (file) => finish(readJson(typeof file === 'string' ? file : JSON.stringify(file, null, 1), {}), {});
const questions = (file) => read(file).pack.questions;
const answers = (file) => questions(file).map(({ answer }) => answer);
const said = (file) => read(file).warnings.map(({ line, message }) => `${line ?? '-'} ${message}`);
const text = 'Which is a metal?';
const choices = ['Neon', 'Iron', 'Salt'];
const [a, b, c] = choices;

describe('our own format', () => {
  const pack = {
    format: 'primetime-pack/1',
    title: 'Web  pages',
    language: 'en',
    questions: [
      { text: 'What is <b>x</b>\n&amp; \\"y\\"?', answer: '1', choices: ['0', '1'], round: 'final', exact: false },
      { text: 'Who?', answer: 'Ada', accept: ['A'], decoys: ['B'], media: { kind: 'audio', url: '/media/a.mp3' } },
    ],
  };

  it('comes back unchanged, with or without its format', () => {
    expect(read(pack)).toMatchObject({ pack, warnings: [] });
    expect(read({ ...pack, format: undefined }).pack).toEqual(pack);
  });

  it('loses only what is wrong, and refuses a later version', () => {
    const file = { ...pack, questions: [7, { text: 'Two?', answer: 2, difficulty: 'x', accept: 'two', hint: 1 }] };
    expect(questions(file)).toEqual([{ text: 'Two?', answer: '2', accept: ['two'] }]);
    expect(said(file).join()).toMatch(/Skipped.*"hint".*difficulty/);
    expect(() => read({ ...pack, format: 'primetime-pack/2' })).toThrow(/primetime-pack\/2/);
  });
});

describe('the right choice', () => {
  it.each([
    { options: choices, answer: 'iron' },
    { options: choices, correctIndex: 1 },
    { options: 'Neon | Iron | Salt', answer: 'b' },
    { choices, 'Correct Answer': '(B)' },
    { options: ['A. Neon', 'B. Iron', 'C. Salt'], answer: 'B. Iron' },
    { options: { a, b, c }, correct: 'B' },
    { A: a, B: b, C: c, answer: 'B' },
    { option1: a, option2: b, option3: c, answer: 'option2' },
    { answers: choices.map((text) => ({ text, isCorrect: text === b })) },
    { a: choices.map((option) => ({ option, correct: option === b })), correct: 'Well done' },
    { answers: { Neon: false, Iron: true, Salt: false } },
    { options: choices.map((text, index) => ({ id: 7 + index, text })), correctOptionId: 8 },
    {
      answers: { answer_a: a, answer_b: b, answer_c: c, answer_d: null },
      correct_answers: { answer_a_correct: 'false', answer_b_correct: 'true' },
    },
  ])('is found in %j', (fields) => {
    expect(questions([{ question: text, ...fields }])).toEqual([{ text, answer: b, choices }]);
  });

  const numbered = (options, ...numbers) => numbers.map((answer) => ({ question: text, options, answer }));

  it('is counted from 0 or from 1, as the whole file shows', () => {
    expect(answers(numbered(choices, 1, 0))).toEqual([b, a]);
    expect(answers(numbered(choices, '1', '3'))).toEqual([a, c]);
    expect(said(numbered(choices, 1, 3))).toEqual([expect.stringMatching(/1 was taken to be the first\.$/)]);
    expect(said(numbered(choices, 1, 2))).toEqual([expect.stringMatching(/does not settle/)]);
  });

  it('is a text or a place among numbers, as the whole file shows', () => {
    expect(answers([...numbered([2, 1, 3], 2), ...numbered(choices, 0)])).toEqual(['3', a]);
    expect(answers([...numbered([2, 1, 3], 2), ...numbered([10, 20], 20)])).toEqual(['2', '20']);
    expect(said(numbered([2, 1, 3], 2))).toEqual([expect.stringMatching(/could be its place/)]);
  });

  it('is never made up', () => {
    expect(said(numbered(choices, b, 'Gold', -1, undefined))).toEqual([
      expect.stringMatching(/^11 Skipped: its answer, "Gold"/),
      expect.stringMatching(/^20 Skipped: its answer, "-1"/),
      expect.stringMatching(/^29 Skipped: it does not say/),
    ]);
    expect(() => read([{ question: text, answers: choices }])).toThrow(/which choice is right/);
  });

  it('is doubted when its choices are not found', () => {
    expect(said([{ question: text, picks: 'Neon or Iron', answer: 'B' }])).toEqual([
      expect.stringMatching(/no "choices"/),
    ]);
  });

  it('may be several', () => {
    expect(questions(numbered(choices, [0, 2]))).toMatchObject([{ kind: 'several', answers: [a, c], choices }]);
  });
});

it.each([
  ['HTML', (plain) => plain.replaceAll('"', '&quot;').replaceAll('é', '&eacute;')],
  ['URL', encodeURIComponent],
  ['form', (plain) => encodeURIComponent(plain).replaceAll('%20', '+')],
  ['base64', (plain) => Buffer.from(plain).toString('base64')],
])('reads Open Trivia DB in %s encoding', (_name, encode) => {
  const entry = (question, right, wrong) => ({
    type: encode('multiple'),
    difficulty: encode('hard'),
    category: encode('Odd facts'),
    question: encode(question),
    correct_answer: encode(right),
    incorrect_answers: wrong.map(encode),
  });
  const results = [entry('Is "café" French?', 'False', ['True']), entry('2 + 2 = ?', '4', ['C++', '5%'])];
  const setting = { category: 'Odd facts', difficulty: 5 };
  expect(questions({ response_code: 0, results })).toEqual([
    { ...setting, text: 'Is "café" French?', answer: 'False', choices: ['True', 'False'] },
    { ...setting, text: '2 + 2 = ?', answer: '4', choices: ['4', 'C++', '5%'] },
  ]);
});

describe('nesting', () => {
  const clue = { question: 'It orbits us', answer: 'Moon' };

  it.each([
    [{ title: 'Quiz', game: [{ title: 'Sky', questions: [clue] }] }, { category: 'Sky' }],
    [{ id: 1, title: 'Sky', clues_count: 1, clues: [clue] }, { category: 'Sky' }],
    [[{ ...clue, value: '$1,000', category: { title: 'Sky' } }], { category: 'Sky', value: 1000 }],
    [[{ ...clue, value: null, round: 'Final Jeopardy!' }], { round: 'final' }],
    [{ round2: { Sky: { 400: clue }, Sea: {} } }, { category: 'Sky', round: 2, value: 400 }],
    [{ quiz: { Sky: { q1: clue }, Sea: {} } }, { category: 'Sky' }],
    [{ data: { easy: [{ question: clue }] } }, { difficulty: 1 }],
    [[{ clue: 'It orbits us', question: 'Moon' }], {}],
    [[{ answer: 'It orbits us', question: 'Moon', value: 200 }], { value: 200 }],
    [[{ term: 'Moon', definition: 'It orbits us' }], {}],
  ])('reads %j', (file, setting) => {
    expect(questions(file)).toEqual([{ text: 'It orbits us', answer: 'Moon', ...setting }]);
  });

  it.each(['['.repeat(1e6), '{"a":'.repeat(1e5)])('is refused when very deep', (file) => {
    expect(() => read(file)).toThrow(/nested more than/);
  });
});

describe('the text of a file', () => {
  const row = (number) => `{"q": "Say ${number}", "a": ${number}}`;

  it.each([
    `${row(1)}\n\n${row(2)}\n`,
    `// Mine\n[${row(1)} /* so */\n${row(2)},]`,
    `\`\`\`json\n[${row(1)},${row(2)}]\n\`\`\``,
    `const quiz = [${row(1)},${row(2)}];`,
    `[${row(1)}]\n[${row(2)}]`,
  ])('may be %j', (file) =>
    expect([answers(file), read(file).warnings.filter(({ line }) => line)]).toEqual([['1', '2'], []]),
  );

  it.each([
    `[${row(1)},\n{"q": "Say "two" now", "a": 2},\n${row(3)}]`,
    `${row(1)}\n{"q": "Say\n${row(3)}`,
    `[${row(1)},${row(3)},\n{"q": "Say 20", "a": 2`,
    `[${row(1)},\n{"a": 2},\n${row(3)}]`,
    `[${row(1)},\n"q": "Say two", "a": 2},\n${row(3)}]`,
  ])('loses only the broken row of %j', (file) => {
    expect(answers(file)).toEqual(['1', '3']);
    expect(said(file).at(-1)).toMatch(/^[23] /);
  });

  it.each([
    `[${row(1)},\n{"q": "Say two", "a": 2,\n${row(3)}]`,
    `[${row(1)},\n{"q": "Say two", "options": [1, 2, "a": 2},\n${row(3)}]`,
  ])('keeps what comes before the unclosed bracket of %j, and names the lines it loses', (file) => {
    expect(answers(file)).toEqual(['1']);
    expect(said(file).join()).toMatch(/2 Skipped: the JSON.*3 The JSON is broken/);
  });

  it('loses only the question whose list of choices is never closed', () => {
    const question = (n, end = ']') =>
      `{"text": "Say ${n}", "choices": [{"text": "${n}"}, {"text": "x"}${end}, "answer": "${n}"}`;
    const file = `[${[question(11), question(12, ''), question(13), question(14)].join(',\n')}]`;
    expect(answers(file)).toEqual(['11', '13', '14']);
    expect(said(file).join()).toMatch(/2 Skipped: the JSON/);
  });

  it('is refused with the cause if nothing can be read', () => {
    expect(() => read("[\n{'q': 'One', 'a': 1}]")).toThrow(/Line 2.*double quote/);
    expect(() => read({ name: 'a package' })).toThrow(/No questions/);
  });

  it.each(['[html]Two?{=2}', '{=Ada ~Bob} wrote it', '{{c1::Ada}} wrote it', '[1] One\t1', 'One,1'])(
    'is not JSON in %j',
    (file) => expect(readJson(file, {})).toBeUndefined(),
  );
});

it('fuzz: a damaged file is refused or read, and never gives a question the answer of another', () => {
  const whole = JSON.stringify(
    [...'uvwx'].map((id) => ({ question: id.repeat(9), options: [`${id}1`, `${id}2`], answer: `${id}2` })),
    null,
    1,
  );
  const edit = fc.tuple(fc.nat(whole.length), fc.nat(2), fc.constantFrom('', ...'{}[]",:\\\n'));
  const holds = (edits) => {
    const file = edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), whole);
    try {
      if (!readJson(file, {})) return;
      const { pack, warnings } = read(file);
      for (const { text, answer } of pack.questions) expect(text).toContain(/[u-x]/.exec(answer)?.[0] ?? '');
      expect(pack.questions.length === 4 || warnings.length > 0).toBe(true);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  };
  fc.assert(fc.property(fc.array(edit, { maxLength: 3 }), holds), { seed: 6, numRuns: 600 });
});
