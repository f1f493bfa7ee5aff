import type { Token } from '../text/token.ts';
import { isCommonWord, isProperName } from '../words/dictionary.ts';
import { KINDS_OF_THING, NAME_LABELS, PLACE_NOUNS, UNITS, wordSet } from '../words/vocabulary.ts';
import type { Alignment } from './align.ts';
import type { Clue } from './clue.ts';
import { isKnownPlace, isRegion } from './places.ts';

/** Labels that a region's name may do without: "Mississippi" passes for the river, but "Mexico" not for Mexico City. */
const NAMED_LIKE_REGIONS = wordSet('river lake state republic');

/** Labels of what may answer a question that begins "Who". */
const BODIES = wordSet('fc party company tribe tribes family crew team club inc ltd university');
/** The "of" of other languages, as in "lago de Como". */
const JOINS_LABEL = wordSet('de del do da du di');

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

/** The "AD" of a date and the degree sign of a range of temperatures go without saying. */
function goesWithNumber({ text }: Token, matched: Token[]): boolean {
  return matched.some(({ kind }) => kind === 'number') && (text === 'ad' || (text === '°' && matched.length > 1));
}

function mayLeaveOut(token: Token, found: Alignment, clue: Clue): boolean {
  const { key, matched } = found;
  if (clue.supplies(token) || (isLabel(token, key, clue) && labelFits(token, found, clue))) return true;
  return goesWithNumber(token, matched);
}

function mayAdd(token: Token, found: Alignment, clue: Clue): boolean {
  const { response, matched } = found;
  const isListed = token.link === 'list' || response[response.indexOf(token) + 1]?.link === 'list';
  const counted = matched.some(({ kind }) => kind === 'number');
  if (clue.supplies(token) && !isListed && (counted || !clue.offersChoice)) return true;
  if (isLabel(token, response, clue) && labelFits(token, found, clue)) return true;
  if (!counted) return token === response.at(-1) && !token.link && !token.capital && KINDS_OF_THING.has(token.text);
  return goesWithNumber(token, matched);
}

/** Whether the words that the response leaves out, and those that it adds, make no difference to the answer. */
export function leftoversAreHarmless(found: Alignment, clue: Clue): boolean {
  const { matched, missing, extra } = found;
  if (matched.length === 0) return false;
  if (missing.length > 0) {
    const saysNothing = (token: Token): boolean =>
      clue.supplies(token) || isLabel(token, found.key, clue) || UNITS.has(token.text.replace(/s$/, ''));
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
