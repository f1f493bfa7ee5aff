import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isAmount } from '../../../shared/judge/quantities/amount.ts';
import { readGuess } from '../../../shared/judge/quantities/guess.ts';
import { SPELLERS } from '../../../shared/judge/quantities/spellers.ts';

describe('an amount', () => {
  it.each([
    ['412', 412],
    ['6,190 m', 6190],
    ['$7.25', 7.25],
    ['-£3', -3],
    ['$2.5m', 2.5e6],
    ['4.2 million', 4.2e6],
    ['4.2 million people', 4.2e6],
    ['1815', 1815],
    ['AD 79', 79],
    ['55 BC', -55],
    ['−89.2 °C', -89.2],
    ['6.02 x 10^23', 6.02e23],
    ['9.8 m/s²', 9.8],
    ['71%', 71],
    ['about 40 000 km', 40000],
    ['$3\\frac{1}{4}$', 3.25],
    ['3 one-way streets', 3],
  ])('%s is %d', (answer, value) => {
    expect([isAmount(answer), readGuess({ answer }, answer)]).toEqual([true, value]);
  });

  it.each(['', 'Paris', 'R2D2', 'Apollo 11', '5 or 6', '5-6', '4 July 1776', '4 July', '4.7.1776', '3:30', '1e999'])(
    '"%s" is none',
    (answer) => expect(isAmount(answer)).toBe(false),
  );

  it('has a finite value in every language', () => {
    const parts = (text) => fc.constantFrom(...text.split('|'));
    const answer = fc
      .tuple(
        parts('||-|$|€ |about |+|Rs.'),
        fc.array(parts('0|1|25|300|999|,|.| |/|e|e30| x 10^|-|½|²'), { minLength: 1, maxLength: 5, size: 'xsmall' }),
        fc.array(parts(' |m|k|K|°|%|/|s|^2| million| mil| cent| one| second| BC| bin|万|年| a|(|.'), { maxLength: 4 }),
      )
      .map((pieces) => pieces.flat().join(''));
    const language = fc.constantFrom(undefined, 'en_GB', 'Spanish', 'pt-BR', '??', ...Object.keys(SPELLERS));
    const hasValue = (answer, language) => Number.isFinite(readGuess({ answer, language }, answer));
    fc.assert(fc.property(answer.filter(isAmount), language, hasValue), { seed: 17, numRuns: 5000 });
  });
});

describe('a guess', () => {
  it.each([
    ['6,190 m', '6190', 6190],
    ['6,190 m', '6.1 km', 6100],
    ['6,190 m', 'about 6000 metres', 6000],
    ['6,190 m', 'maybe six thousand', 6000],
    ['6,190 m', '6k', 6000],
    ['6,190 m', '20,000 ft', 6096],
    ['32 teeth', '30 teeth', 30],
    ['4.2 million people', '4m', 4e6],
    ['4.2 million people', 'four and a half million', 4.5e6],
    ['55 BC', '60 B.C.', -60],
    ['55 BC', 'AD 43', 43],
    ['100 °C', '194 F', 90],
    ['100 °C', '90 degrees', 90],
    ['90 minutes', '1 h 20 min', 80],
    ['$7.25', '90 cents', 0.9],
  ])('for %s, "%s" is %d', (answer, response, value) => {
    expect(readGuess({ answer }, response)).toBe(value);
  });

  it.each(['', 'lots', '5 or 6', '5 6', '5-6', 'over 5', '6 kg', '1e999999', '9^9^9', '1e308 km'])(
    '"%s" is no number of metres',
    (response) => expect(readGuess({ answer: '6,190 m' }, response)).toBeUndefined(),
  );

  it('takes the unit from the question when the key has none', () => {
    expect(readGuess({ answer: '6190', text: 'How high is Denali, in metres?' }, '6 km')).toBe(6000);
  });

  it("is read in the pack's language", () => {
    const key = { answer: '2.962 m', language: 'de' };
    const guesses = ['2.962 m', '2,9 km', '2.9 Kilometer', 'dreitausend Meter', '1,5 Millionen'];
    expect(guesses.map((response) => readGuess(key, response))).toEqual([2962, 2900, 2900, 3000, 1.5e6]);
  });

  it.each(Object.keys(SPELLERS))('may be in the words of %s', (language) => {
    const large = ['fil', 'ka', 'sw'].includes(language) ? [] : [1000, 1815, 6190, 40000, 2e6];
    const values = [0, 1, 8, 21, 77, 100, 206, 999, 3.5, -40, ...large];
    const written = values.map((value) => SPELLERS[language]().toCardinal(value, { formal: false }));
    expect(written.map((words) => readGuess({ answer: '5', language }, words.replace(',', '')))).toEqual(values);
  });
});
