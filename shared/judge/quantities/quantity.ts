// Reads a key or a response as one quantity, with whatever words stand around it.
import { onDemand } from '../../core/on-demand.ts';
import type { DecimalMark, Form } from '../text/figures.ts';
import type { Language } from '../words/language.ts';
import { findNumerals, type Numeral, withoutHyphens } from './numerals.ts';
import { type Piece, phraseAt, phraseTable, piecesOf } from './pieces.ts';
import type { Unit } from './unit-symbols.ts';
import { convert, readUnit, sameDimension, type UnitReading } from './units.ts';

export interface Quantity {
  value: number;
  /** Each unit that it may be in, the likeliest first. A bare number has none. */
  units: Unit[];
  form: Form;
  /** Its number is in words, and they are not English. */
  isForeign: boolean;
  /** The number and the unit as they were written. */
  number: Piece[];
  unit: Piece[];
  /** The words and symbols on either side. */
  before: Piece[];
  after: Piece[];
  /** The unknown of "x = 5". */
  unknown?: string | undefined;
  /** Its value if the unit's letter is short for a scale, as in "5k" and "3.5m". */
  scaled?: number | undefined;
}

const SCALE_LETTERS = new Map(Object.entries({ k: 1e3, m: 1e6, b: 1e9 }));
const PUNCTUATION = /^[.,:;?()"'。、¿¡।]$/;

/** Phrases beside a number that give its sign. */
const signs = onDemand(() =>
  phraseTable(`
    - : BC, BCE, B.C, B.C.E, v. Chr, vor Christus, a. C, antes de Cristo, av. J.C, avant J.C, до н. э, 紀元前, 公元前
    - : below zero, below, bajo cero, unter null
    + : AD, CE, A.D, C.E, n. Chr, nach Christus, d. C, ap. J.C, apr. J.C, н. э, 西暦, 公元`),
);

/** Rewrites the wordings in which a number does not simply stand before its unit. */
function inUsualOrder(text: string): string {
  return text
    .replace(/^([a-z]) is /i, '$1 = ')
    .replace(/(?<=\d)k (?=[a-z])/, ' thousand ')
    .replace(/(?<=\d)m (?=dollars|pounds|euros)/i, ' million ')
    .replace(/(?<=[.,]\d{0,6})(?:(\d{1,6}?)\1+(?:\.{3}|…)|(\d) recurring)/, (_, run, digit) =>
      (run ?? digit).repeat(17),
    )
    .replace(/\b(?:an?|one) ([a-z]+) and a half\b/i, '1.5 $1')
    .replace(/\b(half|quarters?)(?: of)? an? (?=[a-z])/i, '$1 ')
    .replace(/\ba (?=half|quarter|dozen|hundred|thousand|[mb]illion)(?<!and a )/i, '')
    .replace(/^an? (?=(?:second|minute|hour|day|week|month|year|decade|century|mile|metre|meter)$)/i, '1 ')
    .replace(/^\s*([-−]) ?(\p{Sc})/u, '$2$1');
}

/** A currency that is written before its amount. */
function currencyBefore(pieces: Piece[], numeral: Numeral, language: Language): [number, UnitReading] | undefined {
  const start = pieces.findIndex(({ text }) => /^(\p{Sc}|US|Rs|USD|EUR|GBP|INR)$/u.test(text));
  const read = start < 0 ? undefined : readUnit(pieces.slice(0, numeral.start), start, language);
  return read && read.end >= numeral.start - 1 ? [start, read] : undefined;
}

interface Measured extends UnitReading {
  value: number;
}

/** Adds a smaller part to a quantity, as in "1 h 30 min". Thirty more minutes are a part of an hour, but ninety are not. */
function withPart(whole: Measured, part: Measured): Measured | undefined {
  const sums = whole.units.flatMap((unit) =>
    part.units
      .filter((smaller) => sameDimension(unit, smaller) && !smaller.zero && smaller.size < unit.size)
      .map((smaller) => ({ unit, share: convert(part.value, smaller, unit) })),
  );
  const sum = sums.find(({ share }) => share >= 0 && share < 1);
  return sum && { value: whole.value + sum.share, units: [sum.unit], end: part.end };
}

/** The numbers as one quantity. A second number that is no smaller part of the first is a second guess. */
function measure(pieces: Piece[], numerals: Numeral[], language: Language): Measured | undefined {
  let sum: Measured | undefined;
  for (const { value, start, end } of numerals) {
    // A word of the unit may also be a number, as in "parts per million".
    if (sum && start < sum.end) continue;
    const part = { value, units: [], end, ...readUnit(pieces, end, language) };
    const isNext = pieces.slice(sum?.end ?? start, start).every(({ lower }) => /^(and|und|et|y|e)$/.test(lower));
    sum = sum ? withPart(sum, part) : part;
    if (!sum || !isNext) return undefined;
  }
  return sum;
}

/** Takes out the phrases that give a sign, and the punctuation. */
function withoutSigns(pieces: Piece[]): { words: Piece[]; sign: number } {
  const words: Piece[] = [];
  let sign = 1;
  for (let index = 0; index < pieces.length; index++) {
    const piece = pieces[index] as Piece;
    const found = phraseAt(signs(), pieces, index);
    if (found?.meaning === '-') sign = -1;
    if (found) index = found.end - 1;
    else if (!PUNCTUATION.test(piece.text)) words.push(piece);
  }
  return { words, sign };
}

/** "4th" is a rank or a date, and the "st" of "1st" is no stone. */
function isOrdinalEnding(piece: Piece | undefined): boolean {
  return piece?.isAttached === true && /^(st|nd|rd|th)$/.test(piece.lower);
}

/** Nothing, if the text has no number or several. */
export function readQuantity(text: string, language: Language, mark: DecimalMark): Quantity | undefined {
  const all = withoutHyphens(piecesOf(inUsualOrder(text)));
  const unknown = all[1]?.text === '=' && all[0]?.kind === 'word' ? all[0].lower : undefined;
  const pieces = all.slice(unknown ? 2 : 0);

  const numerals = findNumerals(pieces, language, mark);
  const [numeral] = numerals;
  if (!numeral || isOrdinalEnding(pieces[numeral.end])) return undefined;
  // "44 a. C." has an era, and not amperes and coulombs.
  const eraAt = phraseAt(signs(), pieces, numeral.end) ? numeral.end : pieces.length;
  const isZeroOfSign = ({ start }: Numeral): boolean =>
    start > numeral.start && phraseAt(signs(), pieces, start - 1)?.end === start + 1;
  const parts = numerals.filter((other) => !isZeroOfSign(other));
  const measured = measure(pieces.slice(0, eraAt), parts, language);
  if (!measured) return undefined;

  const [start = numeral.start, currency] = currencyBefore(pieces, numeral, language) ?? [];
  const before = withoutSigns(pieces.slice(0, start));
  const after = withoutSigns(pieces.slice(measured.end));
  const value = measured.value * before.sign * after.sign + 0;
  const unit = pieces.slice(numeral.end, measured.end);
  const scale = unit.length === 1 ? SCALE_LETTERS.get(unit[0]?.lower ?? '') : undefined;
  if (!Number.isFinite(value * (scale ?? 1))) return undefined;

  const quantity = {
    form: numeral.form,
    isForeign: numeral.isForeign,
    number: pieces.slice(numeral.start, numeral.end),
    before: before.words,
    after: after.words,
    unknown,
  };
  if (!currency) return { ...quantity, value, units: measured.units, unit, scaled: scale && value * scale };
  // In "$5m" the letter can only be a scale, and "$5 dollars" says its currency twice.
  const repeats = measured.units.some((one) => currency.units.some((other) => sameDimension(one, other)));
  if (unit.length > 0 && !scale && !repeats) return undefined;
  return { ...quantity, value: value * (scale ?? 1), units: currency.units, unit: pieces.slice(start, currency.end) };
}
