// "Unit" is what the answers are measured in, or else a part of the course.
import { share } from '../../core/lists.ts';
import { Wording } from '../../judge/quantities/wording.ts';
import words from '../../messages/en/server/formats/kinds.ts';
import type { Warning } from './reading.ts';
import { excerpt } from './rows.ts';

const LONGEST = 50;
/** Parts of a course are lettered, and A, B, C and F are symbols too. */
const LETTER = /^[A-Ha-f]$/;
/** "Percent" and "Degrees" may be topics. */
const TITLE = /^\p{Lu}\p{Ll}{3}/u;
const NOUN = /^\p{Ll}\D*$/u;

/** Whether the judge knows the text as a unit, by its symbol or its name. */
export function isUnit(text: string): boolean {
  if (text.length > LONGEST || !/^[^\d]/.test(text)) return false;
  const quantity = new Wording().read(`2 ${text}`);
  return quantity !== undefined && quantity.units.length > 0 && quantity.after.length === 0;
}

/** What one question has under "Unit". */
export interface UnitCell {
  line: number | undefined;
  unit: string;
  isNumeric: boolean;
  /** It has a tolerance or asks for the nearest guess, so it is about a measurement. */
  isMeasured: boolean;
}

/** Whether a file's cells under "Unit" hold units. They are judged together, and a close call has a `doubt`. */
export function weighUnits(cells: UnitCell[]): { areUnits: boolean; doubt?: Warning | undefined } {
  if (share(cells, ({ isNumeric }) => isNumeric) < 0.5) return { areUnits: false };
  const names = [...new Set(cells.map(({ unit }) => unit))];
  const known = names.filter(isUnit);
  const unlettered = known.filter((name) => !LETTER.test(name));
  const isMeasured = share(cells, (cell) => cell.isMeasured) > 0.5;
  const areAllKnown = known.length === names.length;
  const isPlain = unlettered.some((name) => isMeasured || !TITLE.test(name)) || (areAllKnown && unlettered.length > 1);
  if (isPlain && areAllKnown) return { areUnits: true };
  // A noun such as "bones" is a unit that the judge does not know, but "addition" is not.
  const likely = names.filter((name) => known.includes(name) || (isMeasured && NOUN.test(name)));
  const areUnits = (isPlain || isMeasured) && likely.length * 2 > names.length;
  if (!areUnits && !isPlain && !areAllKnown) return { areUnits };
  const odd = cells.find(({ unit }) => known.includes(unit) !== areUnits) ?? cells[0];
  const message = (areUnits ? words.takenAsUnit : words.takenAsTopic)({ unit: excerpt(odd?.unit ?? '') });
  return { areUnits, doubt: { line: odd?.line, message } };
}
