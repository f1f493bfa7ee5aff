// Numbers in figures. The site's editor loads this file, so it uses no look-behind, which old browsers cannot parse.
import { withoutTex } from './tex.ts';

export type DecimalMark = '.' | ',';

/** How a number is written. A question may ask for one of these. */
export type Form = 'decimal' | 'fraction' | 'mixed' | 'scientific' | 'words';

const DECIMAL = String.raw`[1-9]\d{0,2}(?:(?:[ ']\d{3})+(?:[.,]\d+)?|(?:, \d{3}){2,})(?!\d)|\d+(?:[.,]\d+)*|\.\d+`;
const FRACTION = String.raw`(?:(\d+)(?: and |[ -]))?(\d+) ?(?:/|over|out of) ?([1-9]\d*)(?![.,]?\d)`;
const TO_THE = String.raw`(?: ?(?:\^|\*\*) ?| to the (?:power (?:of )?)?)`;
const EXPONENT = String.raw`(\([-+]?\d+\)|[-+]?\d+)`;
const TIMES_TEN = `(?:[eE]| ?(?:[xX×*·⋅]|times) ?10(?:${TO_THE}|(?=-)))`;

/** One number without its sign: a fraction, a power of ten, or a decimal with or without an exponent. */
export const FIGURES = `${FRACTION}|10${TO_THE}${EXPONENT}|(${DECIMAL})(?:${TIMES_TEN}${EXPONENT})?`;

const WHOLE_FIGURES = new RegExp(`^(?:${FIGURES})$`);
const GROUPED = /^[1-9]\d{0,2}([.,])(?:\d{2,3}\1)*\d{3}(?:(?!\1)[.,](\d+))?$/;

/** Superscripts, fractions, dashes and TeX as they are typed on a plain keyboard. Case is kept. */
export function plainNotation(text: string): string {
  return withoutTex(text.trim())
    .replace(/[⁰¹²³⁴-⁹⁺⁻]+/g, '^$&')
    .replace(/[¼-¾⅐-⅞]/g, ' $&')
    .replace(/[º˚]/g, '°')
    .replace(/[′’٬]/g, "'")
    .replace(/[″”]|''/g, '"')
    .normalize('NFKC')
    .replace(/[‐-―−]/g, '-')
    .replace(/[⁄∕]/g, '/')
    .replace(/٫/g, '.')
    .replace(/\s+/g, ' ')
    .trim();
}

/** "3,142" is a thousand times more in English than in German. Every other number shows what its marks mean. */
export function dependsOnLanguage(figures: string): boolean {
  return /^[1-9]\d{0,2}[.,]\d{3}$/.test(figures);
}

/** The number as JavaScript writes it. A date or a list, such as "4.7.1776", stays something that is no number. */
function plainDecimal(figures: string, mark: DecimalMark): string {
  const bare = figures.replace(/[ ']/g, '');
  const groups = dependsOnLanguage(figures) ? !figures.includes(mark) : /[.,].*[.,]/.test(bare);
  const grouped = groups ? GROUPED.exec(bare) : null;
  if (!grouped) return bare.replace(',', '.');
  const decimals = grouped[2] ?? '';
  return `${bare.slice(0, bare.length - decimals.length).replace(/\D/g, '')}.${decimals}`;
}

/** The value of a text that matches `FIGURES`, unless it is malformed or too large to hold. */
export function readFigures(figures: string, mark: DecimalMark): { value: number; form: Form } | undefined {
  const [, whole, top, bottom, powerOfTen, decimal = '1', exponent = powerOfTen] = WHOLE_FIGURES.exec(figures) ?? [];
  const read: { value: number; form: Form } = top
    ? { value: Number(whole ?? 0) + Number(top) / Number(bottom), form: whole ? 'mixed' : 'fraction' }
    : {
        // The exponent is parsed with the digits, because multiplying by it would add an error of rounding.
        value: Number(`${plainDecimal(decimal, mark)}e${exponent?.replace(/[()]/g, '') ?? 0}`),
        form: exponent ? 'scientific' : 'decimal',
      };
  return Number.isFinite(read.value) ? read : undefined;
}
