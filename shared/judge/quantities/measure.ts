// Puts a response into its key's unit.
import { asWritten, type Piece } from './pieces.ts';
import type { Quantity } from './quantity.ts';
import { type Unit, unitsCalled } from './unit-symbols.ts';
import { convert, NO_UNIT, sameDimension, sameUnit } from './units.ts';
import type { Wording } from './wording.ts';

/** One way to take a response. */
export interface Measure {
  /** In the key's unit. */
  value: number;
  /** The response's unit and the key's, if they differ. */
  conversion?: { from: Unit; to: Unit };
}

const ABOUT_HEAT = /temperat|boil|freez|melt|celsius|fahrenheit|\b(hot|cold|warm)\b|siede|hierve|\bbout\b|温|沸/;

const ABOUT_ELECTRICITY = /\b(charge|capacit)/;
const ASKS_FOR_A_CHANGE =
  /^(?!.*\b(final|new|initial)\b).*(temperature (rise|change|difference|increase|drop)\b|(rise|change|difference|increase|drop) in temperature|by how (much|many))/;

/** A year or a count may have one of these after it, and is still a bare number. */
const COUNTER = /^([年個个本人匹枚回歳才岁台冊頭羽つ只条张位名件種种番号개명년살번]|마리|г|год|года|году)$/;

export function isCounter(pieces: Piece[]): boolean {
  return COUNTER.test(asWritten(pieces));
}

/** "Degrees", with no scale after it. */
function isInDegrees({ units }: Quantity): boolean {
  return units.some((unit) => unitsCalled('°').some((degree) => sameUnit(unit, degree)));
}

/** Whether a bare key counts hundredths. One below 1 does not, if the question allows another form too. */
function isPercentage({ value, form }: Quantity, question: Wording): boolean {
  const mayBeShare = value < 1 && (form !== 'decimal' || question.says(/\b(decimal|fraction|probability)/));
  return !mayBeShare && question.units.some((unit) => sameDimension(unit, NO_UNIT));
}

/** C and F are degrees, and also the coulomb and the farad. The question may tell which. */
function unitsMeant({ units }: Quantity, question: Wording): Unit[] {
  const [heat, others] = [units.filter(({ zero }) => zero), units.filter(({ zero }) => !zero)];
  if (heat.length === 0 || others.length === 0) return units;
  if (question.says(ABOUT_ELECTRICITY)) return others;
  return question.says(ABOUT_HEAT) ? heat : units;
}

/** A rise of 20 °C is one of 20 K, wherever each scale has its zero. */
function asSteps(units: Unit[], question: Wording): Unit[] {
  return units.map((unit) => (unit.zero && question.says(ASKS_FOR_A_CHANGE) ? { ...unit, zero: 0 } : unit));
}

/** The units that a key may be in. Where it has none, or only "degrees" of heat, the question may name one. */
function unitsOfKey(key: Quantity, given: Quantity, question: Wording): Unit[] {
  const isHeat = isInDegrees(key) && !isInDegrees(given) && question.says(ABOUT_HEAT);
  if (isHeat) {
    const scales = question.units.filter(({ zero }) => zero !== undefined);
    return scales.length > 0 ? scales : given.units.filter(({ zero }) => zero);
  }
  if (key.units.length > 0) return key.units;
  if (key.after.length > 0) return [];
  // A share may be given as a percentage. Otherwise "5%" is not 5, unless the question asks for a percentage.
  const isShare = given.units.some((unit) => sameDimension(unit, NO_UNIT));
  if (isShare) return isPercentage(key, question) ? given.units : [NO_UNIT];
  return question.leavesUnitOpen ? given.units : question.units;
}

function between(value: number, froms: Unit[], tos: Unit[]): Measure[] {
  const pairs = froms.flatMap((from) => tos.map((to) => ({ from, to })));
  // "Tons" may be of several sizes, but the same word on both sides is the same unit.
  if (pairs.some(({ from, to }) => sameUnit(from, to))) return [{ value }];
  return pairs
    .filter(({ from, to }) => sameDimension(from, to))
    .map((conversion) => ({ value: convert(value, conversion.from, conversion.to), conversion }));
}

/** Each value that a response may have in the key's unit. There is none if its unit measures something else. */
export function measures(written: Quantity, given: Quantity, question: Wording): Measure[] {
  const key = { ...written, units: unitsMeant(written, question) };
  const { value, units, scaled } = given;
  if (units.length === 0) {
    const asShare = key.units.filter((unit) => sameDimension(unit, NO_UNIT));
    const { scale } = question;
    const values = scale ? [value, value * scale, value / scale] : [value];
    return [...values.map((one) => ({ value: one })), ...between(value, [NO_UNIT], asShare)];
  }
  const leavesScaleOff = isInDegrees(given) && (key.units.length > 0 ? key : question).units.some(({ zero }) => zero);
  if (leavesScaleOff || (key.units.length === 0 && isCounter(given.unit))) return [{ value }];

  const found = between(value, asSteps(units, question), asSteps(unitsOfKey(key, given, question), question));
  const mayBeScale = scaled !== undefined && (found.length === 0 || key.units.length === 0);
  return mayBeScale ? [...found, { value: scaled }] : found;
}
