// Compares a response with one key, once both are known to be quantities.

import type { Tolerance } from '../contract/key.ts';
import { dependsOnLanguage } from '../text/figures.ts';
import { type Measure, measures } from './measure.ts';
import { asWritten } from './pieces.ts';
import type { Quantity } from './quantity.ts';
import { isWithin } from './tolerance.ts';
import { convert, NO_UNIT, sameDimension, sameUnit } from './units.ts';
import type { Wording } from './wording.ts';

/** From the closest match to the plainest miss. */
export const FINDINGS = [
  'same',
  'form',
  'converted',
  'within',
  'echo',
  'notation',
  'asked',
  'capitals',
  'unit',
  'figure',
] as const;
export type Finding = (typeof FINDINGS)[number];

const ASKS_FOR_A_FORM =
  /\b(as|to|into|in) (an? |its )?((improper |vulgar )?fraction|decimal|mixed number|percentage|words|figures|digits|standard form|scientific notation|ordinary number)\b/;
const ASKS_FOR_LOWEST_TERMS = /\b(simplif|simplest|lowest terms|reduce|kurze)/;

function isEqual(one: number, other: number): boolean {
  return one.toPrecision(15) === other.toPrecision(15);
}

function significantDigits(value: number): number {
  return value.toExponential().replace(/e.*|\D/g, '').length;
}

function isRoundingOf(rounded: number, exact: number): boolean {
  const digits = significantDigits(rounded);
  return Number(exact.toPrecision(digits)) === rounded && Math.abs(rounded / exact - 1) <= 0.01;
}

/** Few conversions between systems come out even, so 1.6 km is a mile, a year is 365 days, and 273 K is 0 °C. */
function isRoundedConversion(key: number, given: number, { value, conversion }: Measure): boolean {
  if (!conversion) return false;
  const { from, to } = conversion;
  const exact = convert(key, to, from);
  if (from.zero !== to.zero) return [0, 1].some((places) => Number(exact.toFixed(places)) === given);

  const orders = Math.log10(from.size / to.size);
  if (Math.abs(orders - Math.round(orders)) < 1e-9) return false;
  const [keyDigits, givenDigits] = [significantDigits(key), significantDigits(given)];
  if (givenDigits >= 2 && isRoundingOf(given, exact)) return true;
  return keyDigits >= 3 && givenDigits <= keyDigits && isRoundingOf(key, value);
}

/** "1.250" passes for "1,250" where the language does not say which mark is which. */
function hasOtherMark(key: Quantity, given: Quantity, { marks }: Wording): boolean {
  const [wanted, typed] = [asWritten(key.number), asWritten(given.number)];
  return !marks.areDistinct && dependsOnLanguage(typed) && wanted.replace(',', '.') === typed.replace(',', '.');
}

/** A question that wants a number written in another way is not answered by the way in which it gives it. */
function repeatsQuestion(key: Quantity, given: Quantity, question: Wording, isConverted: boolean): boolean {
  const { numerals, pieces } = question;
  const [only] = numerals;
  if (!only || numerals.length > 1 || !isEqual(only.value, given.value) || question.says(/ or /)) return false;
  if (isConverted) return true;
  // "Spanish for sixty" wants the Spanish word, and figures will not do either.
  if (key.isForeign && !only.isForeign) return !given.isForeign;
  const quoted = asWritten(pieces.slice(only.start, only.end));
  return quoted === asWritten(given.number) && quoted !== asWritten(key.number);
}

/** "10^2" for "What is 10 squared?" and "12/3" for "What is 12 ÷ 3?" only set the sum again. */
function isUnworked(key: Quantity, given: Quantity, question: Wording): boolean {
  const first = /^(\d+)[/^]/.exec(asWritten(given.number))?.[1];
  if (!first || !/^[\d,]+$/.test(asWritten([...key.number, ...key.unit]))) return false;
  return question.units.length === 0 && question.numerals.some(({ value }) => value === Number(first));
}

function isInAnotherForm(key: Quantity, given: Quantity, question: Wording): boolean {
  if (asWritten(key.number) === asWritten(given.number)) return false;
  if (key.form === 'fraction' && question.says(ASKS_FOR_LOWEST_TERMS)) {
    return given.form === 'decimal' || (given.form === 'fraction' && !isInLowestTerms(given));
  }
  if (given.form === 'scientific' && !/^-?[1-9]\D/.test(asWritten(given.number))) return question.says(ASKS_FOR_A_FORM);
  // Words are a way to say any form: "three quarters" is a fraction.
  const isSaid = given.form === 'words' && !question.says(/\b(figures|digits)\b/);
  return key.form !== given.form && !isSaid && question.says(ASKS_FOR_A_FORM);
}

function isInLowestTerms({ number }: Quantity): boolean {
  let [top = 1, bottom = 1] = asWritten(number).match(/\d+/g)?.map(Number) ?? [];
  while (bottom > 0) [top, bottom] = [bottom, top % bottom];
  return top === 1;
}

function isAnotherUnitAsked({ conversion }: Measure, question: Wording): boolean {
  if (!conversion) return false;
  const isShare = sameDimension(conversion.to, NO_UNIT);
  const asks = (wanted: typeof conversion.to): boolean => question.units.some((unit) => sameUnit(unit, wanted));
  return (asks(conversion.to) && !asks(conversion.from)) || (isShare && question.says(ASKS_FOR_A_FORM));
}

export function compare(key: Quantity, given: Quantity, question: Wording, tolerance?: Tolerance): Finding {
  const value = hasOtherMark(key, given, question) ? key.value : given.value;
  const found = measures(key, { ...given, value }, question);
  const equal = found.find((one) => isEqual(one.value, key.value) || isRoundedConversion(key.value, value, one));
  const match = equal ?? found.find((one) => isWithin(tolerance, key.value, one.value));

  if (!match) {
    if (found.length > 0 && !isEqual(value, key.value)) return 'figure';
    return asWritten(key.unit) === asWritten(given.unit) ? 'capitals' : 'unit';
  }
  if (isAnotherUnitAsked(match, question)) return 'asked';
  if (!equal) return 'within';
  if (isUnworked(key, given, question) || repeatsQuestion(key, given, question, match.conversion !== undefined))
    return 'echo';
  if (isInAnotherForm(key, given, question)) return 'notation';
  if (match.conversion) return 'converted';
  return asWritten([...key.number, ...key.unit]) === asWritten([...given.number, ...given.unit]) ? 'same' : 'form';
}
