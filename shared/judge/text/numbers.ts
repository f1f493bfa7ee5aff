import { editDistance } from '../spelling/edits.ts';
import { isRealWord } from '../words/dictionary.ts';
import { readFigures } from './figures.ts';
import { spellingOf, type Token } from './token.ts';

function numbered(words: string, valueAt: (index: number) => number): [string, number][] {
  return words.split(' ').map((word, index) => [word, valueAt(index)]);
}

const SCALES = new Map(
  Object.entries({
    dozen: 12,
    hundred: 100,
    thousand: 1e3,
    lakh: 1e5,
    million: 1e6,
    crore: 1e7,
    billion: 1e9,
    trillion: 1e12,
  }),
);
const CARDINALS = new Map([
  ...numbered(
    'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen',
    (index) => index,
  ),
  ...numbered('twenty thirty forty fifty sixty seventy eighty ninety', (index) => 20 + 10 * index),
  ['nought', 0],
]);
const ORDINALS = new Map([
  ...numbered(
    'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth',
    (index) => index + 1,
  ),
  ...numbered(
    'twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth hundredth',
    (index) => 20 + 10 * index,
  ),
]);
const PARTS = new Map([...[...ORDINALS].slice(2), ['half', 2], ['halve', 2], ['quarter', 4]]);
const NUMBER_WORDS = [...CARDINALS.keys(), ...ORDINALS.keys(), ...SCALES.keys()];

const ROMAN = /^m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})$/;
const ROMAN_VALUES: Record<string, number> = { i: 1, v: 5, x: 10, l: 50, c: 100, d: 500, m: 1000 };

/** Most short words with L, C, D or M are not read as numerals, because they are more often symbols: Li, Cd, cm. */
export function romanValue(word: string): number | undefined {
  if (!ROMAN.test(word) || (word.length < 3 && !/^([ivx]+|xl|lx|xc)$/.test(word)) || word === 'mix') return undefined;
  const values = [...word].map((letter) => ROMAN_VALUES[letter] ?? 0);
  return values.reduce((total, value, index) => total + (value < (values[index + 1] ?? 0) ? -value : value), 0);
}

/** A number in figures. A list or a date with no spaces in it, such as "2,3,5", is not one. */
export const FIGURES_AMONG_WORDS = String.raw`\d{1,3}(?:[ ',.]\d{3})+(?:[.,]\d+)?(?!\d)|(?<!\d[.,])\d+[.,]\d+(?![.,]?\d)|(?<![\p{L}\d.])\.\d+|\d+`;

export function figuresToken(figures: string): Pick<Token, 'text' | 'value' | 'digits'> {
  const value = readFigures(figures, '.')?.value;
  const bare = figures.replace(/\D/g, '');
  const digits = /^[1-9]\d{0,2}[ '.,]?\d{3}$/.test(figures) ? bare : undefined;
  // A double is exact to only 15 digits, so a longer number is compared as text.
  return { text: value === undefined || bare.length > 15 ? bare : String(value), value, digits };
}

export function numberToken(first: Token, value: number, spelt: string): Token {
  const rounded = Number(value.toPrecision(15));
  return { ...first, kind: 'number', text: String(rounded), value: rounded, digits: undefined, spelt };
}

/** A word as the readers below take it, with a slip such as "fourty" put right. */
export function numberWord(token: Token | undefined): string {
  if (token?.kind !== 'word') return '';
  const { text } = token;
  if (text.length < 5) return text;
  if (/^(lakh|crore|million|billion)s$/.test(text)) return text.slice(0, -1);
  const near = NUMBER_WORDS.filter((word) => word.length > 4 && editDistance(word, text, 1) <= 1);
  // The word list is asked last, so that most right answers never load it.
  return near.length === 1 && !isRealWord(text) ? (near[0] as string) : text;
}

interface Reading {
  value: number;
  end: number;
}

/** Whether "five" can follow in the same number: it can after "twenty" and "hundred", but not after "six". */
function fits(group: number, next: number): boolean {
  return next > 0 && (group % 100 === 0 || (group % 10 === 0 && group % 100 >= 20 && next < 10));
}

function readWhole(tokens: Token[], words: string[], start: number): Reading | undefined {
  let [total, group, end, lastScale] = [0, 0, start, Infinity];
  if (tokens[start]?.kind === 'number') [group, end] = [tokens[start].value ?? 0, start + 1];
  const inFigures = end > start;
  for (; end < tokens.length; end++) {
    const word = words[end] ?? '';
    const [small, scale] = [CARDINALS.get(word) ?? ORDINALS.get(word), SCALES.get(word)];
    if (word === 'and' && end > start && SCALES.has(words[end - 1] ?? '') && CARDINALS.has(words[end + 1] ?? ''))
      continue;
    if (end > start && tokens[end]?.link && lastScale === Infinity) break;
    if (scale !== undefined && scale < 1000) group = (group || 1) * scale;
    else if (scale !== undefined) {
      total = scale > lastScale ? (total + group) * scale : total + (end === start ? 1 : group) * scale;
      [group, lastScale] = [0, scale];
    } else if (small === undefined || inFigures) break;
    else if (end === start || (total + group > 0 && small < 100 && fits(group, small))) group += small;
    // A year is said in two halves, as in "nineteen eighty".
    else if (total === 0 && group >= 10 && group <= 20 && small >= 10 && CARDINALS.has(word))
      group = group * 100 + small;
    else break;
    if (ORDINALS.has(word)) return { value: total + group, end: end + 1 };
  }
  return end > start ? { value: total + group, end } : undefined;
}

/** The number that starts at a token, in figures, English words or both. `words` has each token's `numberWord`. */
export function readNumber(tokens: Token[], words: string[], start: number): Reading | undefined {
  if (words[start] === 'half' || words[start] === 'quarter')
    return { value: 1 / (PARTS.get(words[start]) ?? 1), end: start + 1 };
  if (words[start] === 'a' && PARTS.has(words[start + 1] ?? '') && start + 2 === words.length) {
    return { value: 1 / (PARTS.get(words[start + 1] ?? '') ?? 1), end: start + 2 };
  }
  const whole = readWhole(tokens, words, start);
  if (!whole) return undefined;
  let { value, end } = whole;
  const part = PARTS.get((words[end] ?? '').replace(/s$/, ''));
  if (part && !ORDINALS.has(words[end - 1] ?? '') && (value === 1 || words[end]?.endsWith('s')))
    return { value: value / part, end: end + 1 };
  const top = words[end + 1] === 'a' ? 1 : CARDINALS.get(words[end + 1] ?? '');
  const bottom = PARTS.get((words[end + 2] ?? '').replace(/s$/, ''));
  if (words[end] === 'and' && top && bottom) [value, end] = [value + top / bottom, end + 3];
  else if (words[end] === 'point' && (CARDINALS.get(words[end + 1] ?? '') ?? 10) < 10) {
    let decimals = '';
    while ((CARDINALS.get(words[++end] ?? '') ?? 10) < 10) decimals += CARDINALS.get(words[end] ?? '');
    value += Number(`.${decimals}`);
  } else return whole;
  const scale = SCALES.get(words[end] ?? '');
  return scale ? { value: value * scale, end: end + 1 } : { value, end };
}

/** Turns each run of tokens that says a number into one token. */
export function readNumbers(tokens: Token[]): Token[] {
  const words = tokens.map(numberWord);
  const read: Token[] = [];
  for (let start = 0; start < tokens.length; ) {
    const first = tokens[start] as Token;
    const isUnit = first.text === 'second' && read.at(-1)?.kind === 'number';
    const found = isUnit ? undefined : readNumber(tokens, words, start);
    const end = found?.end ?? start + 1;
    const unchanged = !found || (first.kind === 'number' && end === start + 1);
    read.push(unchanged ? first : numberToken(first, found.value, spellingOf(tokens.slice(start, end), '')));
    start = end;
  }
  return read;
}

export function sameNumber(one: Token, other: Token): boolean {
  if (one.value === undefined || other.value === undefined) return false;
  if (one.kind === 'number' && other.kind === 'number') {
    return one.text === other.text || (one.digits !== undefined && one.digits === other.digits);
  }
  return one.value === other.value;
}
