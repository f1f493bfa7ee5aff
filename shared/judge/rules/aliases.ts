import { isCommonWord, regionAround } from '../words/dictionary.ts';
import { isAdjectiveFor, peopleNamed, placesNamed } from '../words/names.ts';
import type { Clue } from './clue.ts';

/** A question that is about one of a thing's names, which no other will answer. */
const ASKS_FOR_ONE_NAME =
  /\b(names?d?|renamed|nickname|pseudonym|alias|called|known|formerly|born|now|today|modern|abbreviation|code|stands?)\b/;

const ASKS_FOR_PEOPLE = /\b(language|speaks?|spoken|nationality|adjective|call|called)\b/;

function nameIn(folded: string): string {
  return folded
    .toLowerCase()
    .replaceAll("'", '')
    .replace(/[^a-z\d\u0080-\uffff]+/g, ' ')
    .trim()
    .replace(/^the /, '');
}

function holds(longer: string, shorter: string): boolean {
  return ` ${longer} `.includes(` ${shorter} `);
}

/** Whether one text is a place and the other its adjective, where the question wants only the place: Sparta, Spartans. */
export function isSameOrigin(key: string, response: string, clue: Clue): boolean {
  if (!clue.tongue.isEnglish || !(clue.wants || clue.offersChoice) || ASKS_FOR_PEOPLE.test(clue.text)) return false;
  const [wanted, given] = [nameIn(key), nameIn(response)];
  const isFrom = (word: string, place: string): boolean =>
    [word, word.replace(/s$/, '')].some((one) => isAdjectiveFor(one, place));
  return (clue.offersChoice || !holds(nameIn(clue.text), given)) && (isFrom(wanted, given) || isFrom(given, wanted));
}

/** Whether both texts name one well-known person or place: Mark Twain and Samuel Clemens, Mumbai and Bombay. */
export function isOtherName(key: string, response: string, clue: Clue): boolean {
  const [wanted, given] = [nameIn(key), nameIn(response)];
  // A word such as "napoleon" is taken as a name only if it is part of the key, and a person is asked for.
  const isWord = isCommonWord(given) && !(clue.wants === 'person' && holds(wanted, given));
  if (!/[A-Z]/.test(key) || given.length < 3 || isWord || holds(nameIn(clue.text), given)) return false;
  const named = (name: string): string[] => [
    ...(clue.wants === 'place' ? [] : peopleNamed(name)),
    ...(clue.wants === 'person' ? [] : placesNamed(name)),
  ];
  // A country may go by a name that has other meanings too, such as America, unless it is another country's.
  const isCountry = clue.tongue.isEnglish && clue.has('country') && regionAround(wanted) && !regionAround(given);
  if (isCountry && !ASKS_FOR_ONE_NAME.test(clue.text)) return placesNamed(given).includes(placesNamed(wanted)[0] ?? '');

  // The response must name nobody else.
  const [meant, ...others] = named(given);
  const candidates = meant && others.length === 0 ? named(wanted) : [];
  if (!meant || !candidates.includes(meant)) return false;

  // A key that several share may be given in full, if it is clear that a person is wanted: Walt Whitman, Jack London.
  const isPerson = clue.wants === 'person' || (placesNamed(wanted).length === 0 && !isCommonWord(wanted));
  if (holds(given, wanted) && isPerson) return true;
  // In another language's pack, the English name is what the pupil was to translate.
  if (!clue.tongue.isEnglish && !holds(wanted, given)) return false;
  return candidates.length === 1 && (isPerson || !isCommonWord(wanted)) && !ASKS_FOR_ONE_NAME.test(clue.text);
}
