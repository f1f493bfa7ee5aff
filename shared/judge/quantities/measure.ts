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

/** A year or a count may have one of these after it, and is still a bare number. */
const COUNTER = /^([年個个本人匹枚回歳才岁台冊頭羽つ只条张位名件種种番号개명년살번]|마리|г|год|года|году)$/;

export function isCounter(pieces: Piece[]): boolean {
  return COUNTER.test(asWritten(pieces));
}

/** "Degrees", with no scale after it. */
function isInDegrees({ units }: Quantity): boolean {
  return units.some((unit) => unitsCalled('°').some((degree) => sameUnit(unit, degree)));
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
  if (isShare)
    return question.units.some((unit) => sameDimension(unit, NO_UNIT)) && key.value >= 1 ? given.units : [NO_UNIT];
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
export function measures(key: Quantity, given: Quantity, question: Wording): Measure[] {
  const { value, units, scaled } = given;
  if (units.length === 0) {
    const asShare = key.units.filter((unit) => sameDimension(unit, NO_UNIT));
    const { scale } = question;
    const values = scale ? [value, value * scale, value / scale] : [value];
    return [...values.map((one) => ({ value: one })), ...between(value, [NO_UNIT], asShare)];
  }
  const leavesScaleOff = isInDegrees(given) && (key.units.length > 0 ? key : question).units.some(({ zero }) => zero);
  if (leavesScaleOff || (key.units.length === 0 && isCounter(given.unit))) return [{ value }];

  const found = between(value, units, unitsOfKey(key, given, question));
  const mayBeScale = scaled !== undefined && (found.length === 0 || key.units.length === 0);
  return mayBeScale ? [...found, { value: scaled }] : found;
}
