// An English answer may come with words that only describe it. Each function here gives the answer without them.
import { textOf } from '../text/token.ts';
import { tokenise } from '../text/tokens.ts';
import { isCommonWord } from '../words/dictionary.ts';
import { HEDGES, NEGATIONS, PERSON_NOUNS, TELLING, TITLES, wordSet } from '../words/vocabulary.ts';
import type { Clue } from './clue.ts';
import { isKnownPlace } from './places.ts';

/** "Of" is left out, because it so often makes another name: Lord of the Rings, Gulf of Mexico. */
const CIRCUMSTANCE = /^(.+?),? (?:in|on|at|by|for|from|during|as|with|because|which|who|when) (.+)$/i;
const WHEREABOUTS = /^(.+?)(?:,? (?:in|near) |, )(\p{Lu}.*)$/u;
const ADJECTIVE = /^[a-z]{3,}(?:ular|ive|ous|ated|ful|ional|ient)$/;

/** Beside one of these, a name is not the answer itself: the son of Zeus, outside Paris. */
const RELATIONS = wordSet(
  'of off outside beyond between behind above below under before after against de da del van von',
);

/** Whether the words could hold a second guess, or take back the first. */
function isDoubtful(words: string): boolean {
  return (
    /[,;/&]/.test(words) ||
    words
      .toLowerCase()
      .split(/\W+/)
      .some((word) => word === 'and' || HEDGES.has(word) || NEGATIONS.has(word))
  );
}

/** "Oxygen from the air". A place is left to the rule for places, which knows that Rome is not in Spain. */
function withoutCircumstance(response: string, { tongue }: Clue): string | undefined {
  const [, answer, rest = ''] = CIRCUMSTANCE.exec(response) ?? [];
  const tokens = tokenise(rest, tongue);
  const isPlace = isKnownPlace(tokens) && !/\d/.test(answer ?? '');
  return isDoubtful(rest) || isPlace || /^\d/.test(textOf(tokens)) ? undefined : answer;
}

/** "The Polish-born chemist Marie Curie", "England's Harry Kane". */
function withoutIntroduction(response: string): string | undefined {
  const words = response.split(' ');
  const end = words.findLastIndex((word, index) => {
    const lower = word.toLowerCase();
    return index < words.length - 2 && (PERSON_NOUNS.has(lower) || TITLES.has(lower) || lower.endsWith("'s"));
  });
  return end < 0 || isDoubtful(words.slice(0, end).join(' ')) ? undefined : words.slice(end + 1).join(' ');
}

/** "Molecular oxygen". Only some endings mark a word as an adjective, and not as half of another noun. */
function withoutAdjective(response: string): string | undefined {
  const [, adjective = '', rest] = /^(?:(?:at |in )?(?:the|an?) )?(\S+) (.+)$/i.exec(response) ?? [];
  const word = adjective.toLowerCase();
  return ADJECTIVE.test(word) && isCommonWord(word) && !TELLING.has(word) && !/^(un|non|neg|pos)/.test(word)
    ? rest
    : undefined;
}

/** "Oxygen (O2)", "Lincoln (the 16th president)". A word or a name in brackets would be a second guess. */
function withoutAside(response: string): string | undefined {
  const [, answer, aside = ''] = /^(\D+?) ?\( ?([^()]+?) ?\)$/.exec(response) ?? [];
  const isSymbol = /^\p{L}{1,3}$/u.test(aside) && (aside.length === 1 || !isCommonWord(aside.toLowerCase()));
  return (isSymbol && (answer?.length ?? 0) > 3) || (/\d/.test(aside) && !isDoubtful(aside)) ? answer : undefined;
}

export function bareResponses(response: string, clue: Clue): string[] {
  if (!clue.tongue.isEnglish || clue.offersChoice) return [];
  const introduced = clue.wants === 'place' ? undefined : withoutIntroduction(response);
  return [withoutCircumstance(response, clue), introduced, withoutAdjective(response), withoutAside(response)].filter(
    (text) => text !== undefined,
  );
}

/** Where a place is asked for, "Marlow" is enough for "Marlow in Buckinghamshire". */
function placeAlone(key: string, clue: Clue): string | undefined {
  const place = WHEREABOUTS.exec(key)?.[1];
  return clue.wants === 'place' && /\p{Lu}/u.test(place ?? '') ? place : undefined;
}

/** Where a person or a place is asked for, a key's one name is enough: "probably Homer", "the Amazon rainforest". */
function nameAlone(key: string, clue: Clue): string | undefined {
  const text = key.replace(/^(the|an?) /i, '');
  const [name, ...others] = text.match(/(?<![\p{L}\d])\p{Lu}\S*(?: \p{Lu}\S*)*/gu) ?? [];
  if (!clue.wants || !name || others.length > 0 || name === text) return undefined;
  // A key's first word has a capital even if it is no name.
  if (key.startsWith(name) && isCommonWord(name.toLowerCase())) return undefined;
  const rest = text.replace(name, '').toLowerCase().split(/\W+/);
  const isOther = (word: string): boolean => RELATIONS.has(word) || TELLING.has(word) || /^\d+$/.test(word);
  return /'s?$/.test(name) || rest.some(isOther) ? undefined : name;
}

/** A key of several words may lose its circumstances: "natural selection by predators". */
function gistAlone(key: string): string | undefined {
  const [, gist = '', rest = ''] = CIRCUMSTANCE.exec(key) ?? [];
  return / \p{Ll}/u.test(gist.replace(/^(the|an?) /i, '')) && !/\d/.test(rest) ? gist : undefined;
}

export function bareKeys(key: string, clue: Clue): string[] {
  if (!clue.tongue.isEnglish || / and |&/.test(key)) return [];
  const isQualified = key
    .toLowerCase()
    .split(' ')
    .some((word) => NEGATIONS.has(word));
  return isQualified
    ? []
    : [placeAlone(key, clue), nameAlone(key, clue), gistAlone(key)].filter((text) => text !== undefined);
}
