import { type Language, readLanguage } from '../words/language.ts';
import { findNumerals, type Marks, marksOf, type Numeral, withoutHyphens } from './numerals.ts';
import { type Piece, piecesOf } from './pieces.ts';
import { type Quantity, readQuantity } from './quantity.ts';
import { type Unit, unitsCalled } from './unit-symbols.ts';
import { readUnit } from './units.ts';

/** After one of these a short symbol is a unit. Elsewhere it may be a word, or the name of a variable. */
const BEFORE_A_SYMBOL = /^(in|into|to|as|many|of|\(|en|em|viele|cuant[oa]s|quant[oaie]s?|de|в|сколько|何)$/;
const ASKS_FOR_A_DATE_OR_COUNT =
  /\b(when|wann|cuando|quand|how many|(atomic|mass) number|number of|ph|wie ?viele|cuant[oa]s|combien|quant[oa]s|quant[ie])\b/;

const SCALES: [number, RegExp][] = [
  [1e3, /\b(in|many) thousands?\b/],
  [1e6, /\b(in|many) millions?\b/],
  [1e9, /\b(in|many) billions?\b/],
];

function stem(word: string): string {
  return word.replace(/(?<=...)(?:e?s|ed?|ing)$/, '');
}

/** What a question says about the quantity that it wants. Its text is read only when something is asked of it. */
export class Wording {
  readonly language: Language;
  readonly marks: Marks;
  readonly #written: string;
  #pieces: Piece[] | undefined;
  #spaced: string | undefined;
  #numerals: Numeral[] | undefined;
  #units: Unit[] | undefined;

  constructor(text = '', language?: string) {
    this.#written = text;
    this.language = readLanguage(language);
    const marks = marksOf(this.language);
    // A pack that names no language may come from anywhere.
    this.marks = language ? marks : { ...marks, areDistinct: false };
  }

  read(text: string): Quantity | undefined {
    return readQuantity(text, this.language, this.marks.decimal);
  }

  get pieces(): Piece[] {
    this.#pieces ??= withoutHyphens(piecesOf(this.#written));
    return this.#pieces;
  }

  get numerals(): Numeral[] {
    this.#numerals ??= findNumerals(this.pieces, this.language, this.marks.decimal);
    return this.#numerals;
  }

  /** The pattern is tried on the question in lower case, with one space between each word or symbol and the next. */
  says(pattern: RegExp): boolean {
    this.#spaced ??= this.pieces.map(({ lower }) => lower).join(' ');
    return pattern.test(this.#spaced);
  }

  has(word: Piece): boolean {
    return this.pieces.some((own) => sameStem(own, word));
  }

  /** The units that it asks for, as in "in metres" or "How many hours". Those of the figures that it gives are not. */
  get units(): Unit[] {
    if (this.#units) return this.#units;
    const { pieces, numerals, language } = this;
    const named: Unit[] = [];
    for (let start = 0; start < pieces.length; start++) {
      const { text, lower, kind } = pieces[start] as Piece;
      const before = pieces[start - 1]?.lower ?? '';
      const isGiven =
        numerals.some(({ end }) => end === start) || /^(a|an|the|each|per|every|une?|una|einer?m?)$/.test(before);
      const isUnmistakable =
        lower !== 'second' && (kind === 'word' ? text.length > 3 || /[^a-z']/i.test(text) : text === '%');
      if (!isGiven && !isUnmistakable && !BEFORE_A_SYMBOL.test(before)) continue;

      const read = readUnit(pieces, start, language);
      if (!read) continue;
      if (!isGiven) named.push(...read.units);
      start = read.end - 1;
    }
    if (this.says(/\b(percentage|prozentsatz|porcentaje|pourcentage)/)) named.push(...unitsCalled('%'));
    if (this.says(/\b(how old|what age)\b/) && named.length === 0) named.push(...unitsCalled('year'));
    this.#units = named;
    return named;
  }

  /** The scale that it asks for, as in "How many million" or "in thousands". */
  get scale(): number | undefined {
    return SCALES.find(([, asks]) => this.says(asks))?.[0];
  }

  /** Whether a key without a unit may be in any unit, since nothing says which. */
  get leavesUnitOpen(): boolean {
    return this.pieces.length > 0 && this.units.length === 0 && !this.says(ASKS_FOR_A_DATE_OR_COUNT);
  }
}

export function sameStem(one: Piece, other: Piece): boolean {
  return stem(one.lower) === stem(other.lower);
}
