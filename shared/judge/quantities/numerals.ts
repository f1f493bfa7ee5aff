// Finds the numbers in a text, however they are written.

import { remembered } from '../../core/remembered.ts';
import { type DecimalMark, type Form, readFigures } from '../text/figures.ts';
import { numberWord, readNumber } from '../text/numbers.ts';
import type { Token } from '../text/token.ts';
import type { Language } from '../words/language.ts';
import { endOfWord, numberWordsOf, readNumberWords, readScaled, type Said } from './number-words.ts';
import type { Piece } from './pieces.ts';

export interface Numeral extends Said {
  start: number;
  form: Form;
  /** It is in words, and they are not English. */
  isForeign: boolean;
}

export interface Marks {
  decimal: DecimalMark;
  /** The language groups thousands with the other mark, so "3,142" and "3.142" are different numbers in it. */
  areDistinct: boolean;
}

const SHORT_SCALES = new Map(Object.entries({ mn: 1e6, mln: 1e6, mil: 1e6, mill: 1e6, bn: 1e9, bil: 1e9 }));
const MINUS = ['-', 'minus', 'negative'];
const PLUS = ['+', 'plus', 'positive'];

const marksIn = remembered((locale): Marks => {
  const sample = new Intl.NumberFormat([locale, 'en'], { numberingSystem: 'latn' }).format(1234567.5);
  return { decimal: sample.endsWith(',5') ? ',' : '.', areDistinct: /[.,].*[.,]/.test(sample) };
});

export function marksOf({ code, locale }: Language): Marks {
  // English is spared the time that `Intl` takes to load its data.
  return code === 'en' ? { decimal: '.', areDistinct: true } : marksIn(locale);
}

/** A piece as the reader of English numbers takes it. */
function asToken({ kind, text, lower }: Piece, mark: DecimalMark): Token {
  const value = kind === 'figures' ? readFigures(text, mark)?.value : undefined;
  const token = { text: lower, spelt: lower, capital: false };
  return value === undefined
    ? { ...token, kind: kind === 'word' ? 'word' : 'symbol' }
    : { ...token, kind: 'number', value };
}

/** Drops the hyphen of "twenty-five" and "light-year", which is no minus sign. */
export function withoutHyphens(pieces: Piece[]): Piece[] {
  return pieces.filter(
    ({ text, isAttached }, index) =>
      !(text === '-' && isAttached && pieces[index + 1]?.kind === 'word' && pieces[index + 1]?.isAttached),
  );
}

/** Every number in the pieces, in order. English words count in every language, after the language's own. */
export function findNumerals(pieces: Piece[], { code }: Language, mark: DecimalMark): Numeral[] {
  const tokens = pieces.map((piece) => asToken(piece, mark));
  const english = tokens.map((token) => (code === 'en' ? numberWord(token) : token.text));
  const own = pieces.some(({ kind }) => kind === 'word') ? numberWordsOf(code) : undefined;

  function inFigures(start: number): Numeral | undefined {
    const read = readFigures(pieces[start]?.text ?? '', mark);
    if (!read) return undefined;
    const figures = { value: read.value, end: start + 1 };
    const scale = SHORT_SCALES.get(english[start + 1] ?? '');
    const said =
      (own && readScaled(pieces, figures, own)) ??
      (scale ? { value: read.value * scale, end: start + 2 } : readNumber(tokens, english, start));
    return { ...(said ?? figures), start, form: read.form, isForeign: false };
  }

  function inWords(start: number): Numeral | undefined {
    // After a number or "per", a second is a unit.
    if (english[start] === 'second' && start > 0) return undefined;
    const foreign = own && readNumberWords(pieces, start, own);
    const said = foreign ?? readNumber(tokens, english, start);
    return said && { ...said, start, form: 'words', isForeign: foreign !== undefined };
  }

  const unsigned = (start: number): Numeral | undefined =>
    pieces[start]?.kind === 'figures' ? inFigures(start) : inWords(start);

  const numerals: Numeral[] = [];
  for (let start = 0; start < pieces.length; start++) {
    const afterMinus = endOfWord(pieces, start, own ? [...MINUS, own.minus] : MINUS);
    const afterSign = afterMinus ?? endOfWord(pieces, start, PLUS);
    const signed = afterSign === undefined ? undefined : unsigned(afterSign);
    const numeral = signed ? { ...signed, start, value: afterMinus ? -signed.value : signed.value } : unsigned(start);
    if (!numeral) continue;
    numerals.push(numeral);
    start = numeral.end - 1;
  }
  return numerals;
}
