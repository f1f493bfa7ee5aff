import { share } from '../../core/lists.ts';
import type { Row } from '../common/reading.ts';
import { columnOf, folded, isAsked, sampleOf } from '../common/rows.ts';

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
