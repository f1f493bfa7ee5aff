import type { Token } from '../text/token.ts';
import { isCommonWord, isProperName } from '../words/dictionary.ts';
import { KINDS_OF_THING, NAME_LABELS, PLACE_NOUNS, ROUGHLY, UNITS, wordSet } from '../words/vocabulary.ts';
import type { Alignment } from './align.ts';
import type { Clue } from './clue.ts';
import { isKnownPlace, isRegion } from './places.ts';

/** Labels that a region's name may do without: "Mississippi" passes for the river, but "Mexico" not for Mexico City. */
const NAMED_LIKE_REGIONS = wordSet('river lake state republic');

/** Labels of what may answer a question that begins "Who". */
const BODIES = wordSet('fc party company tribe tribes family crew team club inc ltd university');
/** The "of" of other languages, as in "lago de Como". */
const JOINS_LABEL = wordSet('de del do da du di');

function isUnit({ text }: Token): boolean {
  return UNITS.has(text) || UNITS.has(text.replace(/e?s$/, '')) || UNITS.has(text.replace(/s$/, '')) || text === 'feet';
}

function isLabel(token: Token, among: Token[], { tongue }: Clue): boolean {
  const beginsWithLabel = tongue.labelsBefore.has(among[0]?.text ?? '');
  if (token === among[0] || (token === among[1] && JOINS_LABEL.has(token.text))) return beginsWithLabel;
  return (
    token === among.at(-1) &&
    token.link !== 'list' &&
    (tongue.labelsAfter.has(token.text) || NAME_LABELS.has(token.text))
  );
}

function isName({ text, capital }: Token): boolean {
  return !isCommonWord(text) || (capital && isProperName(text.replace(/s$/, '')));
}

function labelFits(label: Token, { matched }: Alignment, clue: Clue): boolean {
  if (clue.wants === 'person' && !BODIES.has(label.text)) return false;
  if (NAME_LABELS.has(label.text)) return matched.every(isName) && !isKnownPlace(matched);
  if (!matched.some(({ capital }) => capital)) return false;
  if (!isRegion(matched)) return true;
  // New York City is the one city that is commonly called by the name of its region, without "City".
  return label.text === 'city'
    ? matched.at(-1)?.text === 'york'
    : NAMED_LIKE_REGIONS.has(label.text) && (label.text === 'state' || !clue.hasAny(PLACE_NOUNS));
}

function mayLeaveOut(token: Token, found: Alignment, clue: Clue): boolean {
  const { key, matched } = found;
  if (clue.supplies(token) || (isLabel(token, key, clue) && labelFits(token, found, clue))) return true;
  if (!matched.some(({ kind }) => kind === 'number')) return false;
  return ROUGHLY.has(token.text) || token.text === 'ad' || (token.text === '°' && matched.length > 1);
}

function mayAdd(token: Token, found: Alignment, clue: Clue): boolean {
  const { response, matched } = found;
  const isListed = token.link === 'list' || response[response.indexOf(token) + 1]?.link === 'list';
  const counted = matched.some(({ kind }) => kind === 'number');
  if (clue.supplies(token) && !isListed && (counted || !clue.offersChoice)) return true;
  if (isLabel(token, response, clue) && labelFits(token, found, clue)) return true;
  if (!counted) return token === response.at(-1) && !token.link && !token.capital && KINDS_OF_THING.has(token.text);
  if (token.text === 'ad' || (token.text === '°' && matched.length > 1)) return true;
  // "About" may be added to a large round number, because such a key is itself an estimate.
  if (ROUGHLY.has(token.text)) return matched.some(({ value = 1 }) => value >= 10_000 && value % 1000 === 0);
  // If neither the question nor the key names a unit, any unit may be added, since there is none to check it against.
  const unitIsOpen =
    clue.text !== '' && !/\bhow many\b/.test(clue.text) && !clue.hasAny(UNITS) && !matched.some(isUnit);
  return unitIsOpen && token.kind === 'word' && isUnit(token);
}

/** Whether the words that the response leaves out, and those that it adds, make no difference to the answer. */
export function leftoversAreHarmless(found: Alignment, clue: Clue): boolean {
  const { matched } = found;
  // A label that has only changed places, as in "River Nile" and "Nile River", is neither missing nor extra.
  const moved = (token: Token, others: Token[]): boolean =>
    (clue.tongue.labelsBefore.has(token.text) || clue.tongue.labelsAfter.has(token.text) || clue.supplies(token)) &&
    others.some(({ text }) => text === token.text);
  const missing = found.missing.filter((token) => !moved(token, found.extra));
  const extra = found.extra.filter((token) => !moved(token, found.missing));
  if (matched.length === 0) return false;
  if (missing.length > 0) {
    const saysNothing = (token: Token): boolean =>
      clue.supplies(token) || isLabel(token, found.key, clue) || isUnit(token);
    // Leaving out one word and adding another gives a different answer: Lake Victoria is not Victoria Falls.
    if (
      matched.every(saysNothing) ||
      extra.some((token) => !clue.supplies(token)) ||
      (extra.length > 0 && missing.some((token) => !clue.supplies(token)))
    )
      return false;
  }
  return (
    missing.every((token) => mayLeaveOut(token, found, clue)) && extra.every((token) => mayAdd(token, found, clue))
  );
}
