import { withoutTex } from './tex.ts';

const LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
  ё: 'е',
  ς: 'σ',
  ة: 'ه',
  ى: 'ي',
};
const SPECIAL_LETTER = new RegExp(`[${Object.keys(LETTERS).join('')}]`, 'giu');
/** Accents and vowel marks that writers often leave out. In other scripts a mark is part of the spelling. */
const OPTIONAL_MARKS = /(?<=[\p{sc=Latin}\p{sc=Greek}\p{sc=Arabic}\p{sc=Hebrew}])\p{Mn}+/gu;
/** Russian textbooks mark a word's stressed vowel, which nobody does in writing it. */
export const STRESS_MARKS = /(?<=[аеёиоуыэюяіїє]\u0308?)\u0301/giu;
const KATAKANA_OFFSET = 'ア'.charCodeAt(0) - 'あ'.charCodeAt(0);

/** Unicode keeps each script's digits in order from zero to nine, so a digit's value is its distance from the zero. */
function asciiDigit(digit: string): string {
  const point = digit.codePointAt(0) as number;
  let zero = point;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((point - zero) % 10);
}

function plainLetter(letter: string): string {
  const plain = LETTERS[letter.toLowerCase()] ?? letter;
  return letter === letter.toLowerCase() ? plain : plain.toUpperCase();
}

/** Text that has been through the wrong encoding on its way into a pack: "CafÃ©", or "Caf\u00e9" spelt out. */
function repaired(text: string): string {
  return text
    .replace(/\\u([\da-f]{4})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/[ÂÃ][\u0080-\u00bf]/g, (pair) =>
      decodeURIComponent(pair.replace(/./gs, (byte) => `%${byte.charCodeAt(0).toString(16)}`)),
    );
}

/** One way to write each letter, digit, dash and quote. Case is kept, since it tells a name from a word. */
export function fold(text: string): string {
  const spaced = withoutTex(repaired(text))
    .replace(/[⁰¹²³⁴-⁻]+/g, '^$&')
    .replace(/[¼-¾⅐-⅞]/g, ' $&')
    .replace(/[‘’`´ʼ]/g, "'")
    .replace(/(?<=\w{3})(?: ?'[nN]' ?| '?n | [nN]' )(?=\w{3})/g, ' and ')
    .replace(/(?<=\d)º/g, '°');
  return (
    spaced
      .normalize('NFKD')
      .replace(OPTIONAL_MARKS, '')
      .replace(STRESS_MARKS, '')
      .normalize('NFC')
      .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_OFFSET))
      .replace(/[\p{Default_Ignorable_Code_Point}\u0640]/gu, '')
      .replace(SPECIAL_LETTER, plainLetter)
      // Put into lower case later, a capital sigma at the end of a word would become ς again.
      .replace(/(?<=\S)Σ/g, 'σ')
      .replace(/(?![0-9])\p{Nd}/gu, asciiDigit)
      .replace(/[\p{Pd}−]/gu, '-')
      // An ion's charge is no power, and is mostly typed without a caret.
      .replace(/\^(?=\d?[-+]$)/, ' ')
      .replace(/[“”„«»]/g, '"')
      .replaceAll('⁄', '/')
      .replaceAll('♯', '#')
      .replace(/\s+/g, ' ')
      .trim()
  );
}
