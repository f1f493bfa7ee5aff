import { plainText, tidy } from '../common/clean.ts';

/** A name in one part, or in two with the forename first. */
export type Name = string[];

/** Far more than any name with an address beside it. It keeps the patterns quick on a cell of any length. */
const MOST_READ = 300;

/** What may come before a name: bullets and numbers, an id such as "S104", a form such as "7B", or "a)". */
const LEAD = /^(?:[^\p{L}]|\p{L}+[-_]?\d\S*(?= )|(?<=\d)[a-zA-Z]{1,2}(?= |$)|[a-z][.)] |o (?=\p{Lu}))+/u;
const ADDRESS = /\S*(?:@|:\/\/)\S*/g;
/** The rest of the text, from the first word that has a digit. */
const FROM_DIGIT = /(?:^|[ ,;(])[^ ,;(]*\d.*/;
/** A date, an id or a telephone number has at least this many digits. Fewer may tell two pupils apart: "Sam 2". */
const PRIVATE_DIGITS = 4;
/** Words that lead up to such a number: a label, or the month of "May 3, 2012". */
const BEFORE_DIGITS =
  / (?:(?:dob|born|id):? ?(?=\d)|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.? (?=\d\d?\w{0,2},? \d{4}))/gi;
const SUFFIX = /^(?:[js]n?r\.?|i{2,3}|iv)$/i;

/** A cell without its bullet or number, and without any address, date or id that was written beside the name. */
export function bare(cell: string): string {
  const text = tidy(plainText(cell.slice(0, MOST_READ)).replace(ADDRESS, ' ').replaceAll('**', '')).replace(LEAD, '');
  return text
    .replace(BEFORE_DIGITS, ' ')
    .replace(FROM_DIGIT, (rest) => (rest.replace(/\D/g, '').length < PRIVATE_DIGITS ? rest : ''))
    .replace(/\([^)]*$/, '')
    .replace(/[\s,;:|<\p{Pd}]+$/u, '')
    .replace(/^([^"]*)"$/, '$1');
}

/** The name in a cell, or no parts if it has none. "Surname, Forename" is put forename first. */
export function nameIn(cell: string): Name {
  const parts = bare(cell)
    .split(/[,，،]/)
    .map(bare)
    .filter(Boolean);
  const [first, ...others] = parts.filter((part) => !SUFFIX.test(part));
  const surname = [first, ...parts.filter((part) => SUFFIX.test(part))].join(' ').trim();
  return [others.join(' '), surname].filter(Boolean);
}

/** Chinese, Japanese and Korean names have the family name first. */
const FAMILY_FIRST = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]+$/u;

/** A name whose parts are known to be a forename and a surname, in the order in which it is said. */
export function inSpokenOrder(name: Name): Name {
  return FAMILY_FIRST.test(name.join('')) ? [...name].reverse() : name;
}
