import { share } from '../../core/lists.ts';
import type { Row } from '../common/reading.ts';
import { columnOf, folded, isAsked, sampleOf } from '../common/rows.ts';

const HEADING =
  /^(q|a|(question|answer|clue|response|term|definition|word|meaning|pregunta|respuesta|r[eé]ponse|frage|antwort)s?( text)?|front|back|prompt|(correct|right) answer|t[eé]rmino|definici[oó]n|terme|définition|begriff|vorderseite|rückseite|recto|verso|category|translation)$/i;
/** Headings that do not say which side is the answer. */
const SUBJECT = new RegExp(
  `^(?:${[
    'country|state|capital|city|element|symbol|event|year|date|author|title|name|concept|description|vocabulary',
    'english|spanish|french|german|italian|latin|portuguese|japanese|chinese|russian',
    'espanol|ingles|frances|aleman|francais|anglais|espagnol|allemand|deutsch|englisch|franzosisch|spanisch|latein',
    'pays|capitale|hauptstadt',
  ].join('|')})$`,
);
const SHAPES: ((cell: string) => boolean)[] = [
  isAsked,
  (cell) => /\d/.test(cell),
  (cell) => cell.split(' ').length > 4,
  (cell) => !/\p{Script=Latin}/u.test(cell),
];

export function isHeading({ cells }: Row): boolean {
  return cells.length > 1 && cells.every((cell) => HEADING.test(cell.trim().replace(/:$/, '')));
}

/** A heading may come after a title, or have words of its own, as "Question (100 letters at most)" has. */
export function hasHeading(rows: Row[]): boolean {
  const top = rows.slice(0, 12).filter(({ cells }) => cells.length > 1);
  const names = ({ cells }: Row): boolean =>
    cells.some(
      (cell) =>
        cell.length < 50 && /\b(question|answer|pregunta|respuesta|réponse|frage|antwort)[sn]?\b[^?.]*$/i.test(cell),
    );
  const [first, second] = top.map(names);
  return top.some(isHeading) || (first === true && second === false);
}

/** Whether the first row names the sides: by its words, or as two short labels unlike every card below. */
export function namesSides([first, ...others]: Row[]): boolean {
  const cells = first?.cells.map((cell) => cell.trim()) ?? [];
  if (cells.length === 0) return false;
  if (cells.every((cell) => SUBJECT.test(folded(cell)))) return true;
  if (cells.length !== 2 || others.length < 3 || !cells.every((cell) => /^\p{L}{3,20}(?: \p{L}+)?$/u.test(cell)))
    return false;
  const cards = sampleOf(others);
  return cells.some((cell, side) => SHAPES.some((has) => !has(cell) && share(columnOf(cards, side), has) === 1));
}
