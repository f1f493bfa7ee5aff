// An English answer may come with words that only describe it. Each rule here gives the answer without them.
import { tokenise } from '../text/tokens.ts';
import { isCommonWord, isGivenName } from '../words/dictionary.ts';
import { isPlaceAdjective, placesNamed } from '../words/names.ts';
import { HEDGES, NEGATIONS, PERSON_NOUNS, TELLING, TITLES, wordSet } from '../words/vocabulary.ts';
import type { Clue } from './clue.ts';
import { isKnownPlace } from './places.ts';

type Trim = (text: string, clue: Clue) => string | string[] | undefined;

/** "Of" is left out, because it so often makes another name: Lord of the Rings, Gulf of Mexico. */
const CIRCUMSTANCE = /^(.+?),? (?:in|on|at|by|for|from|to the|during|as(?! well)|because|which|who|when) (.+)$/i;
const WHEREABOUTS = /^(.+?)(?:,? (?:in|near) |, )[A-Z]/;
/** Beside one of these, a name is not the answer itself: the son of Zeus, outside Paris. */
const RELATIONS = wordSet(
  'of off outside beyond between behind above below under before after against de da del van von',
);
/** The answer to such a question is a set phrase, of which no part is enough: "trick or treat". */
const ASKS_FOR_PHRASE = /\b(phrase|saying|say|shout|line|game|song|film|book|title|response|complete|finish)\b/;

function wordsOf(text: string): string[] {
  return text.toLowerCase().split(/\W+/);
}

function withoutArticle(text: string): string {
  return text.replace(/^(the|an?) /i, '');
}

/** Whether the words could hold a second guess, or take back the first. */
function isDoubtful(text: string): boolean {
  return /[,;/&]/.test(text) || wordsOf(text).some((word) => word === 'and' || HEDGES.has(word) || NEGATIONS.has(word));
}

/** "Oxygen from the air". A place is left to the rule for places, which knows that Rome is not in Spain. */
const withoutCircumstance: Trim = (response, clue) => {
  const [, answer = '', rest = ''] = CIRCUMSTANCE.exec(response) ?? [];
  if (!answer || clue.text === '' || isDoubtful(rest) || /^\d/.test(rest)) return undefined;
  const tokens = tokenise(rest, clue.tongue);
  // One bare word may be a second guess: "red on blue".
  const isPhrase = /[ A-Z]/.test(rest) || tokens.every((token) => clue.supplies(token));
  return isPhrase && (!isKnownPlace(tokens) || /\d/.test(answer)) ? answer : undefined;
};

/** "The Polish-born chemist Marie Curie", "England's Harry Kane". */
const withoutIntroduction: Trim = (text, clue) => {
  const words = text.split(' ');
  const end = words.slice(0, -2).findLastIndex((word) => {
    const lower = word.toLowerCase();
    return PERSON_NOUNS.has(lower) || TITLES.has(lower) || lower.endsWith("'s");
  });
  const name = words.slice(end + 1);
  const isName = clue.wants === 'person' || isGivenName(name[0]?.toLowerCase() ?? '');
  const isPlain = !/^(of|the|and)$/i.test(name[0] ?? '') && !isDoubtful(words.slice(0, end).join(' '));
  return end >= 0 && isName && isPlain ? name.join(' ') : undefined;
};

/** "The city of Lyon", "the colour red", "pure carbon". */
const withoutKind: Trim = (response) =>
  /^(?:in )?(?:the )?(?:(?:city|province|country|continent|process) of|colou?r|element|letter|word|some|pure) (.+)$/i.exec(
    response,
  )?.[1];

/** "Oxygen (O2)", "Lincoln (the 16th president)". Any other word or name in brackets would be a second guess. */
const withoutAside: Trim = (response) => {
  const [, answer = '', aside = ''] = /^(\D{4,}?) ?\( ?([^()]+?) ?\)$/.exec(response.toLowerCase()) ?? [];
  const [, initial, second = ''] = /^([a-z])([a-z]?)2?$/.exec(aside) ?? [];
  const isSymbol = initial === answer[0] && answer.includes(second) && !/\( ?[A-Z]{2}/.test(response);
  const isFact = /\b\d{4}|\d(st|nd|rd|th)\b|^[ivx]{1,3}$/.test(aside) && !isDoubtful(aside);
  return answer && (isSymbol || isFact) ? response.slice(0, answer.length) : undefined;
};

/** Where a place is asked for, "Marlow" is enough for "Marlow in Buckinghamshire". */
const placeAlone: Trim = (key, clue) => {
  const place = WHEREABOUTS.exec(key)?.[1] ?? '';
  return clue.wants === 'place' && /[A-Z]/.test(place) ? place : undefined;
};

/** Where a person or a place is asked for, a key's one name is enough: "probably Homer", "the Amazon rainforest". */
const nameAlone: Trim = (key, clue) => {
  const text = withoutArticle(key);
  const [name, ...others] = text.match(/\b[A-Z]\S*(?: [A-Z]\S*)*/g) ?? [];
  if (!clue.wants || !name || name === text || /'s?$/.test(name)) return undefined;
  // "John Lewis of the SNCC" is a full name and then where he belongs.
  if (clue.wants === 'person' && text.startsWith(`${name} of `) && name.includes(' ')) {
    return isGivenName(wordsOf(name)[0] ?? '') ? name : undefined;
  }
  // A key's first word has a capital even if it is no name.
  if (others.length > 0 || (key.startsWith(name) && isCommonWord(name.toLowerCase()))) return undefined;
  const isOther = (word: string): boolean => RELATIONS.has(word) || TELLING.has(word) || /^\d+$/.test(word);
  return wordsOf(text.replace(name, '')).some(isOther) ? undefined : name;
};

/** "Bunsen" can only mean the Bunsen burner. "Venus" is not enough for the flytrap, nor "French" for the horn. */
const eponymAlone: Trim = (key, clue) => {
  const [, name = '', noun = ''] = /^([A-Z][a-z]{3,})(?:'s)? ([a-z]+)$/.exec(withoutArticle(key)) ?? [];
  const word = name.toLowerCase();
  if (!name || clue.wants === 'person' || !isCommonWord(noun) || isCommonWord(word)) return undefined;
  return isGivenName(word) || isPlaceAdjective(word) || placesNamed(word).length > 0 ? undefined : name;
};

/** Either side of "morgue or mortuary". */
const eitherAlone: Trim = (key, clue) => {
  const sides = key.split(' or ');
  const lengths = new Set(sides.map((side) => withoutArticle(side).split(' ').length));
  // In "red or white wine" the sides share a word, and neither is an answer as it stands.
  return sides.length > 1 && lengths.size === 1 && clue.text !== '' && !ASKS_FOR_PHRASE.test(clue.text)
    ? sides
    : undefined;
};

const OF_RESPONSES = [withoutCircumstance, withoutIntroduction, withoutKind, withoutAside];
const OF_KEYS = [placeAlone, nameAlone, eponymAlone, eitherAlone];

export function bareResponses(response: string, clue: Clue): string[] {
  if (!clue.tongue.isEnglish || clue.offersChoice) return [];
  return OF_RESPONSES.flatMap((trim) => trim(response, clue) ?? []);
}

export function bareKeys(key: string, clue: Clue): string[] {
  if (!clue.tongue.isEnglish || / and |&/.test(key) || wordsOf(key).some((word) => NEGATIONS.has(word))) return [];
  return OF_KEYS.flatMap((trim) => trim(key, clue) ?? []);
}
