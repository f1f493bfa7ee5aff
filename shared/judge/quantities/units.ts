// Reads a whole unit, such as "kg m/s²" or "metres per second squared", and converts between units.
import { onDemand } from '../../core/on-demand.ts';
import type { Language } from '../words/language.ts';
import { type Piece, phraseAt, phraseTable } from './pieces.ts';
import { unitNamesOf } from './unit-names.ts';
import { isSpeltExactly, type Unit, unitsCalled } from './unit-symbols.ts';

/** The units that some pieces may mean, the likeliest first, and the index of the piece that follows them. */
export interface UnitReading {
  units: Unit[];
  end: number;
}

export const NO_UNIT: Unit = { size: 1, dimension: {} };

const per = onDemand(() => phraseTable('/ : /, per, a, an, each, every, pro, par, por, al, la, в, на, 毎, 每'));
const powersBefore = onDemand(() =>
  phraseTable(`
    2 : square, sq, sq., Quadrat, квадратных, квадратный, кв., 平方
    3 : cubic, cu, Kubik, кубических, кубический, куб., 立方`),
);
const powersAfter = onDemand(() =>
  phraseTable(`
    2 : squared, square, carré, carrés, au carré, cuadrado, cuadrados, al cuadrado, quadrado, quadrados, quadrati
    3 : cubed, cube, cubes, cúbico, cúbicos, cubi, cubici`),
);

const SEPARATOR = /^[(*·⋅×.]$/;
/** Symbols that are commonly run together, as in Nm and kgms⁻¹. */
const RUN_TOGETHER = /^(kg|km|cm|dm|kJ|kN|mol|Pa|rad|[NJWVAgm])(kg|cm|dm|mol|min|ms|[smhgKLC])$/;
/** In the middle of a sentence these are words, and not the inch or the ampere. */
const ALSO_WORDS = /^(in|a|an|as|at|us|u|y|d|t|au)$/;
const MOST_READINGS = 12;
const MOST_FACTORS = 6;

function times(one: Unit, other: Unit, power: number): Unit {
  if (one === NO_UNIT && power === 1) return other;
  const dimension = { ...one.dimension };
  for (const [base, own] of Object.entries(other.dimension)) dimension[base] = (dimension[base] ?? 0) + own * power;
  return { size: one.size * other.size ** power, dimension };
}

function products(ones: Unit[], others: Unit[], power: number): Unit[] {
  return ones.flatMap((one) => others.map((other) => times(one, other, power))).slice(0, MOST_READINGS);
}

/** What a word may mean with a power after it. In "ms⁻¹" the power belongs to the s alone. */
function raised(word: string, power: number): Unit[] {
  const [top = '', bottom] = word.split('/');
  if (bottom) return products(unitsCalled(top), unitsCalled(bottom), -power);

  const whole = products([NO_UNIT], unitsCalled(word), power);
  if (isSpeltExactly(word) && power > 0) return whole;
  const [, first, rest] = RUN_TOGETHER.exec(word) ?? [];
  const together = first && rest ? products(unitsCalled(first), raised(rest, power), 1) : [];
  // "Kms" is a plural, but "kms⁻¹" is a speed.
  const plural = /^[kcm][mgl]s$/i.test(word) && power > 0 ? raised(word.slice(0, -1), power) : [];
  // Nm is a newton metre before it is a nanometre with the wrong case.
  return [...plural, ...together, ...(together.length > 0 && power > 0 ? [] : whole)];
}

function wordAt(pieces: Piece[], start: number, language: Language): { meaning: string; end: number } | undefined {
  const [piece, next] = [pieces[start], pieces[start + 1]];
  if (!piece || piece.kind === 'figures' || piece.kind === 'power') return undefined;
  if (ALSO_WORDS.test(piece.text) && next?.kind === 'word') return undefined;
  return phraseAt(unitNamesOf(language.code), pieces, start) ?? { meaning: piece.text, end: start + 1 };
}

/** One unit with its power: "cm²", "square metres" or "seconds squared". */
function readFactor(pieces: Piece[], start: number, language: Language): UnitReading | undefined {
  const before = phraseAt(powersBefore(), pieces, start);
  const word = wordAt(pieces, before?.end ?? start, language);
  if (!word) return undefined;

  // German writes the power and the name as one word.
  const [, joined, name = word.meaning] = /^(quadrat|kubik)(.+)$/i.exec(word.meaning) ?? [];
  const next = pieces[word.end];
  const after =
    next?.kind === 'power'
      ? { meaning: next.text.replace(/[^\d-]/g, ''), end: word.end + 1 }
      : phraseAt(powersAfter(), pieces, word.end);
  const power = before?.meaning ?? powersBefore().get(joined?.toLowerCase() ?? '') ?? after?.meaning ?? 1;
  const units = raised(joined ? (unitNamesOf(language.code).get(name) ?? name) : name, Number(power));
  return units.length > 0 ? { units, end: after?.end ?? word.end } : undefined;
}

/** "45° N" and "5% a year" are not products. */
function standsAlone({ dimension }: Unit): boolean {
  return Object.keys(dimension).every((base) => base === 'radian');
}

/** The longest unit that starts at a piece. All that follows a slash or "per" divides, as in "J/kg K". */
export function readUnit(pieces: Piece[], start: number, language: Language): UnitReading | undefined {
  let read: UnitReading | undefined;
  let power = 1;
  for (let count = 0; count < MOST_FACTORS; count++) {
    const at = read?.end ?? start;
    // A unit may begin with "per", as "per second" does. "Per cent" is a name of its own.
    const mayDivide = read || (/^(\/|per)$/.test(pieces[at]?.lower ?? '') && !readFactor(pieces, at, language));
    const divides = mayDivide ? phraseAt(per(), pieces, at) : undefined;
    const factorAt = (index: number): UnitReading | undefined =>
      readFactor(pieces, SEPARATOR.test(pieces[index]?.text ?? '') ? index + 1 : index, language);
    const divisor = divides && factorAt(divides.end);
    if (divisor) power = -1;
    else if (read?.units.every(standsAlone)) break;

    const factor = divisor ?? factorAt(at);
    if (!factor) break;
    const end = pieces[factor.end]?.text === ')' ? factor.end + 1 : factor.end;
    read = { units: products(read?.units ?? [NO_UNIT], factor.units, power), end };
  }
  return read;
}

export function sameDimension(one: Unit, other: Unit): boolean {
  const bases = Object.keys({ ...one.dimension, ...other.dimension });
  return bases.every((base) => (one.dimension[base] ?? 0) === (other.dimension[base] ?? 0));
}

export function sameUnit(one: Unit, other: Unit): boolean {
  return sameDimension(one, other) && Math.abs(one.size / other.size - 1) < 1e-7 && one.zero === other.zero;
}

export function convert(value: number, from: Unit, to: Unit): number {
  if (sameUnit(from, to)) return value;
  const exact = (value * from.size + (from.zero ?? 0) - (to.zero ?? 0)) / to.size;
  // The last digits are only errors of rounding, which would make 8.8 km a little more than 8,800 m.
  return from.zero === undefined ? Number(exact.toPrecision(13)) : Number(exact.toFixed(9));
}
