import { describe, expect, it } from 'vitest';
import { parseRequest } from '../../../shared/core/parse.ts';
import { writtenPackSchema } from '../../../shared/questions/schema.ts';
import { ladderUse } from '../../../shared/questions/tiers.ts';
import { BONES, LIFE_CYCLE, makePack, PRIMES, packOf } from '../../support/packs.ts';

const read = (question) => parseRequest(writtenPackSchema, { title: 'Kinds', questions: [question] }).questions[0];

describe('a question as it is sent', () => {
  it('gets an answer in words from its choices, unless it has one', () => {
    expect(read({ ...LIFE_CYCLE, answer: undefined })).toEqual(LIFE_CYCLE);
    expect(read({ ...PRIMES, answer: undefined, answers: ['5', '2'] }).answer).toBe('2, 5');
    expect(read({ ...PRIMES, answer: '2' }).answer).toBe('2, 5');
    expect(read({ ...PRIMES, answer: 'Two and five' }).answer).toBe('Two and five');
    expect(read({ text: 'Smallest first', kind: 'order', choices: ['1,5', '2,5'] }).answer).toBe('1,5; 2,5');
  });

  it('can be sent again as it was stored, however long its choices are', () => {
    const stored = read({ text: 'Long', kind: 'order', choices: ['🥚'.repeat(500), 'b'.repeat(1000)] });
    expect(stored.answer).toMatch(/^(🥚)+…$/u);
    expect(read(stored)).toEqual(stored);
  });

  it.each([
    [{ text: 'No answer' }, /questions\.0\.answer.*missing/],
    [{ text: 'Odd', answer: 'a', kind: 'ordre' }, /kind.*"nearest", "order" or "several"/],
    [{ text: 'Pick', answer: 'a', choices: ['b', 'c'] }, /choices.*include the answer/],
    [{ ...BONES, answer: 'Paris' }, /answer.*one number/],
    [{ ...BONES, answer: undefined }, /answer.*missing/],
    [{ ...BONES, choices: ['206', '207'] }, /choices.*has no choices/],
    [{ ...BONES, tolerance: -1 }, /tolerance.*0/],
    [{ ...BONES, tolerance: 'a bit' }, /tolerance.*"2%"/],
    [{ ...LIFE_CYCLE, choices: undefined }, /choices.*missing/],
    [{ ...LIFE_CYCLE, choices: ['Egg', ' Egg'] }, /choices.*twice/],
    [{ ...PRIMES, answers: undefined }, /answers.*missing/],
    [{ ...PRIMES, answers: ['2'] }, /answers.*at least two/],
    [{ ...PRIMES, answers: ['2', '2'] }, /answers.*twice/],
    [{ ...PRIMES, answers: ['2', '7'] }, /answers.*one of the choices/],
  ])('is refused with its cause: %j', (question, cause) => {
    expect(() => read(question)).toThrow(cause);
  });
});

it('the ladder leaves the kinds out, and says so', () => {
  const pack = packOf([...makePack(4, 5).questions, BONES, LIFE_CYCLE, PRIMES]);
  const reasons = ladderUse(pack).leftOut.filter(({ count }) => count > 0);
  expect(reasons).toMatchObject([{ reason: 'other-kind', count: 3 }]);
});
