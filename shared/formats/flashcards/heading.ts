import type { Row } from '../common/reading.ts';
import { folded, isFull } from '../common/rows.ts';
import { has, headingsOf, isComplete } from '../tables/headings.ts';
import { isUnlike } from '../tables/shapes.ts';

/** Headings that do not say which side is the answer. */
const SUBJECT = new RegExp(
  `^(?:${[
    'country|state|capital|city|element|symbol|event|year|date|author|title|name|concept|description|vocabulary',
    'english|spanish|french|german|italian|latin|portuguese|japanese|chinese|russian',
    'espanol|ingles|frances|aleman|francais|anglais|espagnol|allemand|deutsch|englisch|franzosisch|spanisch|latein',
    'pays|capitale|hauptstadt|translation',
  ].join('|')})$`,
);

/** A table's heading may come after a title, or have words of its own, as "Question (100 letters at most)" has. */
export function hasHeading(rows: Row[]): boolean {
  const top = rows.slice(0, 12).filter(isFull);
  const names = ({ cells }: Row): boolean =>
    cells.some(
      (cell) =>
        cell.length < 50 && /\b(question|answer|pregunta|respuesta|réponse|frage|antwort)[sn]?\b[^?.]*$/i.test(cell),
    );
  const isHeading = (row: Row): boolean =>
    row.cells.length < 10 && row.cells.every((cell) => cell.length < 25) && isComplete(headingsOf(row));
  const [first, second] = top.map(names);
  return top.some(isHeading) || (first === true && second === false);
}

/** Whether the first row names the sides: by its words, or by being unlike the cards below. */
export function namesSides([first, ...others]: Row[]): boolean {
  if (first?.cells.length !== 2) return false;
  const areNames = headingsOf(first).every(
    (heading) => has([heading], 'text', 'answer', 'side', 'category') || SUBJECT.test(folded(heading.name)),
  );
  return areNames || isUnlike(first, others);
}
