// Coordinates, such as (2, 3). Their comma is no decimal mark, and their order matters.
import { plainNotation } from '../text/figures.ts';
import type { Wording } from './wording.ts';

const BRACKETED = /^\((.+)\)\.?$/;

function coordinatesIn(list: string, question: Wording): number[] | undefined {
  const separator = [/[;|]/, /, | and /, /,/].find((mark) => mark.test(list));
  const read = (separator ? list.split(separator) : []).map((part) => question.read(part));
  const values = read.flatMap((one, index) => {
    const isBare = one && one.units.length + one.before.length + one.after.length === 0;
    return isBare && (one.unknown ?? 'xyz'[index]) === 'xyz'[index] ? [one.value] : [];
  });
  return values.length > 1 && values.length === read.length ? values : undefined;
}

/** Whether the response is the key's point. Nothing, unless both are points. A response may leave out the brackets. */
export function isSamePoint(answer: string, response: string, question: Wording): boolean | undefined {
  const list = BRACKETED.exec(plainNotation(answer))?.[1];
  const wanted = list === undefined ? undefined : coordinatesIn(list, question);
  const given = wanted && coordinatesIn(plainNotation(response).replace(BRACKETED, '$1'), question);
  return given && given.join() === wanted.join();
}
