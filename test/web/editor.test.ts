import { expect, test } from 'vitest';
import { nearest } from '../../shared/questions/kinds/nearest.ts';
import { writtenQuestionSchema } from '../../shared/questions/schema.ts';
import { itemOf, questionOf, rowsOf, withKind, withLines, withRows } from '../../web/editor/items.ts';
import { KIND_FORMS } from '../../web/editor/kinds.ts';
import { decimalMarkOf, readTolerance, writeTolerance } from '../../web/editor/tolerance.ts';
import { finishedPack, needOf } from '../../web/editor/unfinished.ts';
import { languageChoices } from '../../web/library/languages.ts';

const KINDS = [undefined, ...Object.keys(KIND_FORMS)];
const ORDER = { text: 'Q', kind: 'order', choices: ['a', 'b', 'c'], answer: 'a, b, c' };
const SEVERAL = { text: 'Q', kind: 'several', choices: ['2', '4', '5'], answers: ['2', '5'], answer: '2, 5' };
const EVERY_OLD_FIELD = {
  ...{ text: 'Q', answer: '7', choices: ['6', '7', '8'], accept: ['seven'], decoys: ['9'], exact: true },
  ...{ category: 'C', difficulty: 2, round: 'final', value: 0, note: 'N', media: { kind: 'image', url: '/media/a' } },
};
const SAMPLES = [
  EVERY_OLD_FIELD,
  ORDER,
  SEVERAL,
  { ...ORDER, answer: 'The alphabet' },
  { text: 'Q', kind: 'nearest', answer: '206 bones', tolerance: 0 },
  { text: 'Q', answer: '9.8 N/kg', tolerance: '2%' },
];

const switched = (item, kind) => ({ ...item, ...withKind(item, kind) });
const reloaded = (item) => itemOf(structuredClone(questionOf(item)));
const played = (item) => finishedPack({ questions: [questionOf(item)] }).questions[0];

test.each(SAMPLES)('a question opens whole, and comes back from any other kind even after a reload: %j', (question) => {
  expect(questionOf(itemOf(question))).toEqual(question);
  for (const kind of KINDS) {
    const away = reloaded(switched(itemOf(question), kind));
    expect(played(switched(away, question.kind))).toEqual(question);
  }
});

test('a question is finished exactly when the server would take it as it is', () => {
  const flaws = [{}, { choices: ['a'] }, { choices: ['a', 'a', 'b'] }, { answers: ['2'] }, { tolerance: 'a bit' }];
  for (const question of SAMPLES.flatMap((sample) => flaws.map((flaw) => ({ ...sample, ...flaw })))) {
    for (const kind of KINDS) {
      const { aside, ...written } = questionOf(switched(itemOf(question), kind));
      const { data } = writtenQuestionSchema.safeParse(written);
      expect(data, JSON.stringify(written)).toEqual(needOf(written) ? undefined : written);
    }
  }
});

test("a made answer follows the choices, and the author's own is kept", () => {
  const reversed = (item) => questionOf({ ...item, ...withRows(rowsOf(item).reverse()) });
  expect(reversed(itemOf(ORDER)).answer).toBe('c, b, a');
  expect(reversed(itemOf(SEVERAL))).toMatchObject({ answer: '5, 2', answers: ['5', '2'] });
  expect(reversed(itemOf({ ...ORDER, answer: 'Mine' })).answer).toBe('Mine');
});

test('the answer and the ticks stay with a choice that is reworded or moved', () => {
  const item = switched(switched(itemOf(EVERY_OLD_FIELD), 'several'), undefined);
  expect(withLines(item, ['6', '77', '8'])).toMatchObject({ answer: '77', ticks: [false, true, false] });
  expect(withLines(item, ['7', '6', '8'])).toMatchObject({ answer: '7', ticks: [true, false, false] });
  expect(withLines(item, ['5', '6', '7', '8'])).toMatchObject({ answer: '7', ticks: [false, false, true, false] });
  expect(withLines(item, ['6', '', '8']).answer).toBe('7');
});

test.each([
  ['0,05', 0.05],
  [',5', 0.5],
  ['±2 %', '2%'],
  ['+/- 2,5 percent', '2.5%'],
  ['0.1 N/kg', 0.1],
  ['1e-3', 0.001],
  ['1,000', 1000],
  ['0.', 0],
  [' ', undefined],
  ['5 cm', '5 cm'],
  ['-1', '-1'],
])('the tolerance %j is read as %j', (typed, tolerance) => {
  expect(readTolerance(typed, '9.8 N/kg', '.')).toBe(tolerance);
});

test("a tolerance is read and written in the pack's language, and never loses a scale word", () => {
  const mark = decimalMarkOf('de');
  expect([readTolerance('1,125', '5', mark), writeTolerance(1.125, mark)]).toEqual([1.125, '1,125']);
  expect(decimalMarkOf('Year 7 French')).toBe('.');
  const scaled = ['0.1 million', '0.1', '50000'].map((typed) => readTolerance(typed, '2 million', '.'));
  expect(scaled).toEqual(['5%', '5%', 50000]);
});

test('the editor knows how near the engine wants a lone guess', () => {
  const isRight = (text) => nearest.mark({ key: { answer: '100' }, choices: null }, { text }).right;
  const edge = 100 + Number.parseFloat(KIND_FORMS.nearest.usualTolerance);
  expect([isRight(`${edge}`), isRight(`${edge}.1`)]).toEqual([true, false]);
});

test("each language is offered once, and a pack's own is offered as it is written", () => {
  const choices = languageChoices(['Year 7 French', 'es-AR', 'DE']);
  expect(new Set(choices.map(([, name]) => name)).size).toBe(choices.length);
  expect(Object.fromEntries(choices)).toMatchObject({
    he: 'Hebrew',
    DE: 'German',
    'es-AR': 'Spanish (Argentina)',
    'Year 7 French': 'Year 7 French',
  });
});
