// Numbers in the words of a language other than English. n2words only writes numbers, so a language's words are learnt
// by having it write the first thousand and the scales, and a text is then read as a run of those.
import { remembered } from '../../core/remembered.ts';
import { type Piece, squashed } from './pieces.ts';
import { SPELLERS } from './spellers.ts';

export interface NumberWords {
  values: Map<string, number>;
  minus: string;
  /** The words for the decimal mark. */
  points: string[];
}

/** Genders, cases and regional words that n2words does not write. */
const OTHER_FORMS: Record<string, string> = {
  ar: 'واحدة 1 اثنين 2 اثنتان 2 ثلاث 3 أربع 4 خمس 5 ست 6 سبع 7 ثمان 8 تسع 9 عشر 10',
  cs: 'jeden 1 jedno 1 dvě 2',
  de: 'ein 1 einen 1 zwo 2 halb 0.5 einhalb 0.5 anderthalb 1.5 eineinhalb 1.5 mio 1e6 mrd 1e9',
  el: 'μία 1 ένας 1 τρεις 3 τέσσερις 4',
  es: 'una 1 veintiún 21 veintiuna 21 ciento 100 medio 0.5 media 0.5 un-medio 0.5',
  fr: 'une 1 septante 70 huitante 80 nonante 90 quatre-vingt 80 soixante-onze 71 un-demi 0.5',
  hi: 'पांच 5 छः 6 छे 6 हजार 1e3',
  it: 'una 1',
  ja: '〇 0 いち 1 に 2 さん 3 よん 4 ご 5 ろく 6 なな 7 しち 7 はち 8 きゅう 9 じゅう 10 ひゃく 100 せん 1e3',
  ko: '하나 1 한 1 둘 2 두 2 셋 3 세 3 넷 4 네 4 다섯 5 여섯 6 일곱 7 여덟 8 아홉 9 열 10 스물 20',
  pl: 'jedna 1 jedno 1 dwie 2',
  pt: 'uma 1 duas 2 cento 100 catorze 14 quatorze 14 dezesseis 16 dezessete 17 dezenove 19 bilhão 1e9 bilhões 1e9',
  ru: 'одно 1 две 2 нуль 0 тыс 1e3 млн 1e6 млрд 1e9',
  uk: 'дві 2 тис 1e3 млн 1e6 мільйон 1e6 мільйони 1e6 мільйонів 1e6',
  zh: '〇 0 两 2 兩 2 十 10 萬 1e4 億 1e8',
};
const SCALES = [1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e12];
/** A word that joins the parts of a number, such as "und", adds nothing to it. */
const JOINER = -1;
const JOINERS = new Set('und y e et en og och si de و 零 le'.split(' '));
const LONGEST_WORD = 50;

/** Cuts a text into the longest words that the language has, from the left. */
function valuesIn(text: string, values: Map<string, number>): number[] | undefined {
  const found: number[] = [];
  for (let start = 0; start < text.length; ) {
    const valueUpTo = (end: number): number | undefined => {
      const word = text.slice(start, end);
      return start > 0 && end < text.length && JOINERS.has(word) ? JOINER : values.get(word);
    };
    let end = Math.min(text.length, start + LONGEST_WORD);
    while (end > start && valueUpTo(end) === undefined) end--;
    if (end === start) return undefined;
    found.push(valueUpTo(end) as number);
    start = end;
  }
  return found.filter((value) => value !== JOINER);
}

/** Adds up the parts of a number. "Twenty, three" is one number, but "three, twenty" and "two, three" are lists. */
function total(values: number[] = []): number | undefined {
  const parts: number[] = [];
  for (const value of values) {
    // Dutch says "nineteen hundred and five", whose "hundred and five" is one word.
    const isInHundreds = parts.length === 1 && value > 100 && value < 200 && /^[1-9][1-9]$/.test(String(parts[0]));
    if (isInHundreds) return values.length === 2 ? (parts[0] as number) * 100 + value - 100 : undefined;

    let multiplier = 0;
    // A scale word multiplies the smaller parts that stand before it.
    while (SCALES.includes(value) && (parts.at(-1) ?? value) < value) multiplier += parts.pop() as number;
    const part = value * (multiplier || 1);
    const before = parts.at(-1);
    if (before !== undefined && (before === 0 || part === 0 || before % 10 ** String(part).length !== 0)) {
      return undefined;
    }
    parts.push(part);
  }
  return parts.length > 0 ? parts.reduce((sum, part) => sum + part) : undefined;
}

function learn(code: string, write: (value: number) => string): NumberWords {
  const values = new Map<string, number>();
  const add = (word: string, value: number): void => {
    const text = squashed(word).replaceAll(',', '');
    if (text && total(valuesIn(text, values)) !== value && !values.has(text)) values.set(text, value);
  };
  for (let value = 0; value < 1000; value++) {
    const word = write(value);
    // A keyboard without umlauts types "fuenf".
    for (const spelling of new Set([word, word.replace(/[äöü]/g, '$&e')])) values.set(squashed(spelling), value);
  }
  for (const [, word = '', value] of OTHER_FORMS[code]?.matchAll(/(\S+) (\S+)/g) ?? []) add(word, Number(value));

  for (const scale of SCALES) {
    // A scale's word changes with the number before it: миллион, миллиона, миллионов.
    for (const count of [2, 3, 5, 1, 4, 6, 7, 8, 9, ...(scale === 1000 ? [20] : [])]) {
      const [whole, counted] = [write(count * scale), write(count)];
      const [first = '', last, ...more] = whole.split(' ');
      // The hundreds are known already, but the word for a hundred may also stand alone.
      if (scale > 100 && total(valuesIn(squashed(whole), values)) === count * scale) continue;
      if (last && more.length === 0) {
        add(last, scale);
        add(first, count);
      } else if (whole.startsWith(counted)) add(whole.slice(counted.length), scale);
      else add(whole, count * scale);
    }
  }

  const between = (whole: string, before: string, after: string): string =>
    squashed(whole).slice(squashed(before).length, -squashed(after).length);
  return {
    values,
    minus: between(write(-7), '', write(7)),
    points: [...[3, 7].map((whole) => between(write(whole + 0.5), write(whole), write(5))), 'coma'],
  };
}

export const numberWordsOf = remembered((code): NumberWords | undefined => {
  const speller = SPELLERS[code]?.();
  // Chinese would otherwise be written in the characters that are kept for cheques.
  return speller && learn(code, (value) => speller.toCardinal(value, { formal: false }));
});

const MOST_PIECES = 40;

/** The longest run of words from `start` that is one whole number. */
function readWhole(pieces: Piece[], start: number, { values }: NumberWords): Said | undefined {
  let found: Said | undefined;
  let text = '';
  for (const [index, { kind, lower }] of pieces.slice(start, start + MOST_PIECES).entries()) {
    if (lower === '-' && index > 0) continue;
    if (kind !== 'word') break;
    text += lower.replaceAll("'", '');
    const value = total(valuesIn(text, values));
    if (value !== undefined) found = { value, end: start + index + 1 };
    // A few letters of an unspaced script may make no word until the next one comes.
    else if (start + index - (found?.end ?? start) >= 6) break;
  }
  return found;
}

/** A number, and the index of the piece that follows it. */
export interface Said {
  value: number;
  end: number;
}

/** Where one of these words ends, if it starts at `start`. */
export function endOfWord(pieces: Piece[], start: number, words: string[]): number | undefined {
  let text = '';
  const index = pieces.slice(start, start + 6).findIndex(({ lower }) => {
    text += lower;
    return words.includes(text);
  });
  return index < 0 ? undefined : start + index + 1;
}

export function readNumberWords(pieces: Piece[], start: number, words: NumberWords): Said | undefined {
  const whole = readWhole(pieces, start, words);
  let end = whole && endOfWord(pieces, whole.end, words.points);
  if (!whole || end === undefined) return whole;

  let decimals = '';
  for (let next = readWhole(pieces, end, words); next; next = readWhole(pieces, end, words)) {
    decimals += next.value;
    end = next.end;
  }
  return decimals ? { value: Number(`${whole.value}.${decimals}`), end } : whole;
}

/** Figures with the language's scale words after them: "3,5 Millionen", or "1万2000". */
export function readScaled(pieces: Piece[], { value, end }: Said, words: NumberWords): Said | undefined {
  const scale = readWhole(pieces, end, words);
  if (!scale || scale.value < 1000 || !/^10+$/.test(String(scale.value))) return undefined;

  const scaled = { value: value * scale.value, end: scale.end };
  const next = pieces[scale.end];
  if (!next?.isAttached || !/^\d+$/.test(next.text)) return scaled;
  const figures = { value: Number(next.text), end: scale.end + 1 };
  const rest = readScaled(pieces, figures, words) ?? figures;
  return rest.value < scale.value ? { value: scaled.value + rest.value, end: rest.end } : scaled;
}
