// Answers that are a unit with no number, as to "What is the unit of force?".
import { asWritten, type Piece, piecesOf } from './pieces.ts';
import type { Unit } from './unit-symbols.ts';
import { readUnit, sameUnit } from './units.ts';
import type { Wording } from './wording.ts';

const ABOUT_UNITS = /\b(units?|measured in|symbol)\b/;
/** Such a question wants the symbol or the name, and the other will not do. */
const ASKS_FOR_ONE_FORM = /\b(symbol|letter|name|called|stands? for|short|abbreviat|in full|after)/;

function unitsIn(pieces: Piece[], { language }: Wording): Unit[] {
  const read = readUnit(pieces, 0, language);
  return read?.end === pieces.length ? read.units : [];
}

/** Whether a response is the key's unit in another form, or another unit by its capitals. Nothing, if it is neither. */
export function compareUnits(answer: string, response: string, question: Wording): 'form' | 'capitals' | undefined {
  if (!question.says(ABOUT_UNITS)) return undefined;
  const [key, given] = [piecesOf(answer), piecesOf(response)];
  const [wanted, typed] = [unitsIn(key, question), unitsIn(given, question)];
  if (wanted.length === 0 || typed.length === 0) return undefined;

  const isSame = wanted.some((one) => typed.some((other) => sameUnit(one, other)));
  // A phone puts a capital on a lone letter by itself.
  if (asWritten(key) === asWritten(given)) return isSame || response.trim().length === 1 ? undefined : 'capitals';
  // The hertz and the becquerel have one size, so two names are left to the rules for words.
  const areNames = [answer, response].every((text) => /^[a-z]{4,}$/i.test(text.trim()));
  const isQuoted = given.every((piece) => question.has(piece));
  return isSame && !areNames && !isQuoted && !question.says(ASKS_FOR_ONE_FORM) ? 'form' : undefined;
}
