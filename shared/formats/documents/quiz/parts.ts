// One line may hold several parts of a quiz: a question with its answer, a row of choices, or a whole key.
import { partOf, type Styled } from '../sources/blocks.ts';
import { asks, LETTER, labelNamed, placeOf, TICKS } from './vocabulary.ts';

const SIGN = new RegExp(
  `(?<=^|[\\s;,?:？：])[*${TICKS}]?(\\(?)(?:(${LETTER})|(\\d{1,3}))([.):．、）])(?!\\d\\.|\\p{L}\\.)`,
  'giu',
);
/** A label in the middle of a line: after the end of a sentence, or by its capital where lines have run together. */
const INNER_LABEL = new RegExp(
  [
    /(?<=[?.!)\]"”？。] |\t| {2}| [-–—] |\| ?|[?？])(?=[([]?(\p{L}[\p{L} ]{0,20})[:：])/u.source,
    /(?=(Answer|Ans|Also accept|Difficulty|Explanation): )(?<=(?:\b[B-Eb-e][.)]|Answer:) .{1,200} )(?<!orrect )/.source,
  ].join('|'),
  'gu',
);
/** A teacher's copy has the key in the blank before the number: "__B__ 1." */
const FILLED_BLANK = /^_{1,20} ?([A-HT]?) ?_{1,20}\s*(?=\d+[.)])/;
const KEY_ENTRY = /(\d{1,3})[\s.):-]{0,3}([A-H])\b[\s,;.|]*/gi;

interface Sign {
  at: number;
  place: number;
  /** The same for "(a)" and "(b)", but not for "B.". */
  style: string;
  /** It has a tab or several spaces before it, as a column does. */
  isSpaced: boolean;
}

function signsIn(text: string): Sign[] {
  return [...text.matchAll(SIGN)].map(({ 1: open, 2: letter, 3: digits, 4: close, index }) => ({
    at: index,
    place: letter ? (placeOf(letter) ?? 0) : Number(digits),
    style: `${open}${letter ? Number(letter === letter.toLowerCase()) : '#'}${close}`,
    isSpaced: /\t|\s\s/.test(text.slice(Math.max(0, index - 2), index)),
  }));
}

/** The signs that count on from the first. Columns may be filled downwards, so that A has C beside it. */
function runFrom(first: Sign, signs: Sign[]): Sign[] {
  const run = [first];
  const later = signs.filter(({ at, style }) => at > first.at && style === first.style);
  const areColumns = later.some(({ isSpaced }) => isSpaced);
  for (const sign of later) {
    const last = run.at(-1)?.place ?? 0;
    if (areColumns ? sign.isSpaced && sign.place > last : sign.place === last + 1) run.push(sign);
  }
  return run;
}

/**
 * Where each choice starts. "A. Lyndon B. Johnson" is one choice if B is on the next line, and so is "D. Robert E. Lee"
 * unless the line above had several too.
 */
function choiceStarts(text: string, below: string, followsRow: boolean): number[] {
  // Most lines have one sign at most, and this sees so far more quickly.
  if (!/[.):．、）].+[.):．、）]./.test(text)) return [];
  const signs = signsIn(text);
  if (signs.length < 2) return [];
  const next = signsIn(below.slice(0, 8))[0];
  const firsts = signs.filter(({ at, place }) => at === 0 || place === 1).slice(0, 3);
  for (const first of firsts) {
    const run = runFrom(first, signs);
    if (run.length < 2) continue;
    const isRepeatedBelow =
      next?.at === 0 && run.some(({ place, style }) => place === next.place && style === next.style);
    const isNumbers = first.style.includes('#');
    const isAfterQuestion = /[?:？：]\s*$/.test(text.slice(0, first.at).slice(-10));
    const isLikely =
      run.length > 2 || (first.at === 0 ? !isNumbers && (first.place === 1 || followsRow) : isAfterQuestion);
    // A list inside a question has the question's end after it, or its choices below.
    const isInside =
      first.at > 0 &&
      (asks(text.slice(run.at(-1)?.at)) || (next?.at === 0 && next.place === 1 && !next.style.includes('#')));
    if (isInside) continue;
    if (run[1]?.isSpaced || (isLikely && !isRepeatedBelow)) return run.map(({ at }) => at);
  }
  return [];
}

function cutAt(whole: Styled, starts: number[]): Styled[] {
  if (starts.length === 0) return [whole];
  return [0, ...starts].map((from, place) => partOf(whole, from, starts[place])).filter(({ text }) => text);
}

/** Cuts before each "Answer:" or "Explanation:", and takes away the brackets around one. */
function cutAtLabels(whole: Styled): Styled[] {
  const { text } = whole;
  const found = [...text.matchAll(INNER_LABEL)].filter(({ 1: words, 2: last }) => {
    const name = words ?? last ?? '';
    return (
      /^(?:answer|note|accept|difficulty|value)$/.test(labelNamed(name) ?? '') || (name === 'A' && !text.includes('B:'))
    );
  });
  // "Music. Key: G. How many sharps?" has not yet asked when it comes to the label.
  const asksFrom = text.search(/[?？]/);
  const starts = found
    .map(({ index }) => index)
    .filter((start) => start > asksFrom || labelNamed(text.split(/[:：]/, 1)[0] ?? '') === 'answer');
  return cutAt(whole, starts).map((part, place, { length }) => {
    if (/^\(.*\)$|^\[.*\]$/.test(part.text) && place > 0) return partOf(part, 1, part.text.length - 1);
    return place < length - 1 && / [-–—]$|\|$/.test(part.text) ? partOf(part, 0, part.text.length - 1) : part;
  });
}

/** "1-B, 2-C, 3-A", perhaps after a label. */
function keyEntries({ text }: Styled): Styled[] | undefined {
  const start = text.search(/\d/);
  const [label, key] = [text.slice(0, start).trim(), text.slice(start)];
  if (start < 0 || (label && !/[:：]$/.test(label)) || key.replace(KEY_ENTRY, '')) return undefined;
  const entries = [...key.matchAll(KEY_ENTRY)].map(([, number, letter]) => `${number}. ${letter}`);
  // "2B" alone may be a pencil.
  if (entries.length < 2 && (label || /^\d+\w/.test(key))) return undefined;
  return (label ? [label, ...entries] : entries).map((entry) => ({ text: entry, looks: '' }));
}

/** A key that runs across a table, with its numbers in one row and its letters in the next. */
export function keyAcross(numbers: string, letters: string): Styled[] | undefined {
  if (!/\d\t\s*\d+$/.test(numbers.slice(-20))) return undefined;
  const [above = [], below = []] = [numbers, letters].map((row) => row.split('\t', 100).map((cell) => cell.trim()));
  const pairs = above.flatMap((number, at) => (/^\d+$/.test(number) ? `${number}. ${below[at]}` : []));
  return pairs.every((pair) => /^\d+\. [a-h]$/i.test(pair)) ? pairs.map((text) => ({ text, looks: '' })) : undefined;
}

/** `below` is the next line, and `followsRow` says that the one above was cut into several. */
export function partsOf(whole: Styled, below: string, followsRow: boolean): Styled[] {
  const [blank = '', key] = FILLED_BLANK.exec(whole.text) ?? [];
  if (blank) return [partOf(whole, blank.length), ...(key ? [{ text: `Answer: ${key}`, looks: '' }] : [])];
  const [first = whole, ...labelled] = /[:：]/.test(whole.text) ? cutAtLabels(whole) : [whole];
  const [name] = /^[^:：]{1,25}(?=[:：])/.exec(first.text) ?? [];
  const label = name && labelNamed(name);
  const isProse =
    label === 'note' ||
    (name === 'A' && !first.text.includes('B:')) ||
    (label === 'answer' && !/^\S+ 1\b/.test(first.text));
  return (
    keyEntries(whole) ?? [...cutAt(first, isProse ? [] : choiceStarts(first.text, below, followsRow)), ...labelled]
  );
}
