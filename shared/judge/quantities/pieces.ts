import { onDemand } from '../../core/on-demand.ts';
import { FIGURES, plainNotation } from '../text/figures.ts';
import { fold } from '../text/fold.ts';
import { readForms } from '../words/vocabulary.ts';

/** A part of a text that may hold a quantity. Unlike a `Token`, it keeps its case, and nothing is dropped. */
export interface Piece {
  kind: 'figures' | 'power' | 'word' | 'symbol';
  text: string;
  lower: string;
  /** No space comes before it. */
  isAttached: boolean;
}

/** These scripts put no spaces between words, so each of their letters is a piece. */
const UNSPACED = String.raw`[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Thai}]`;
const LETTER = String.raw`(?:(?!${UNSPACED})[\p{L}\p{M}])`;

function patternWith(letter: string, word: string): RegExp {
  const power = String.raw`(?<=[a-zA-Zа-яΩ)])(?:(?:\^|\*\*)(?:\(-?\d\)|-?\d)|-?[1-4])(?![.,]?\d)`;
  return new RegExp(
    String.raw`(?<power>${power})|(?!(?<=${letter})\.)(?<figures>${FIGURES})|(?<word>${word})|\S`,
    'gu',
  );
}

// A pattern with every script's letters takes milliseconds to build, which an English game's first answer is spared.
const inAscii = onDemand(() => patternWith('[a-zA-Z]', "[a-zA-Z]+(?:'[a-zA-Z]+)*"));
const inAnyScript = onDemand(() =>
  patternWith(String.raw`\p{L}`, String.raw`${LETTER}+(?:'${LETTER}+)*|(?=\p{L})${UNSPACED}\p{M}*`),
);
const HAN_DIGITS = '〇一二三四五六七八九';

/** Folding would take the ring from the ångström's symbol. A year in Chinese or Japanese is written digit by digit. */
function plainText(text: string): string {
  return plainNotation(
    fold(text.replace(/(?<=\d ?)[\u00c5\u212b](?![a-z])/g, ' angstrom').replaceAll('˚', '°')),
  ).replace(/[〇一二三四五六七八九]{3,}/g, (digits) => [...digits].map((digit) => HAN_DIGITS.indexOf(digit)).join(''));
}

export function piecesOf(text: string): Piece[] {
  const plain = plainText(text);
  const pattern = /[^ -~]/.test(plain) ? inAnyScript() : inAscii();
  return [...plain.matchAll(pattern)].map(({ 0: piece, index, groups = {} }) => ({
    kind: groups.power ? 'power' : groups.figures ? 'figures' : groups.word ? 'word' : 'symbol',
    text: piece,
    lower: piece.toLowerCase(),
    isAttached: index > 0 && plain[index - 1] !== ' ',
  }));
}

/** A phrase as it is looked up: in lower case, without accents, spaces, hyphens or apostrophes. */
export function squashed(phrase: string): string {
  return fold(phrase).toLowerCase().replace(/[ '-]/g, '');
}

const LONGEST_PHRASE = 10;

/** The longest phrase of a table that starts at a piece, and where it ends. The table's keys are `squashed`. */
export function phraseAt<Meaning>(
  table: ReadonlyMap<string, Meaning>,
  pieces: Piece[],
  start: number,
): { meaning: Meaning; end: number } | undefined {
  let found: { meaning: Meaning; end: number } | undefined;
  let phrase = '';
  for (const [index, { lower }] of pieces.slice(start, start + LONGEST_PHRASE).entries()) {
    if (lower === '-' && index > 0) continue;
    phrase += lower.replace(/(?<=.)'/g, '');
    const meaning = table.get(phrase);
    if (meaning !== undefined) found = { meaning, end: start + index + 1 };
  }
  return found;
}

/** A table for `phraseAt`, from lines that give a meaning and then its phrases: `km/h : kph, kmh`. */
export function phraseTable(lines: string): Map<string, string> {
  return new Map([...readForms(lines)].map(([phrase, meaning]) => [squashed(phrase), meaning.join(' ')]));
}

/** Pieces in lower case and without their spaces, to tell whether two things are written alike. */
export function asWritten(pieces: Piece[]): string {
  return pieces.map(({ lower }) => lower).join('');
}
