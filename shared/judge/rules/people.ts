import type { Token } from '../text/token.ts';
import { isCommonWord, isGivenName, isProperName } from '../words/dictionary.ts';
import { soundAlike } from '../words/spelling.ts';
import {
  EPITHETS,
  FAMILY_FIRST,
  HEDGES,
  LABELS_AFTER,
  LABELS_BEFORE,
  NEGATIONS,
  NICKNAMES,
  PERSON_NOUNS,
  TELLING,
  TITLES,
  wordSet,
} from '../words/vocabulary.ts';
import { type Alignment, align } from './align.ts';
import type { Clue } from './clue.ts';
import { isKnownPlace } from './places.ts';

const PARTICLES = wordSet('da de di del van von bin al du');
const PLACE_PREFIXES = wordSet('san santa sao rio port fort cape');
const MOST_NAMES = 5;

function isNameLike({ text }: Token): boolean {
  return isProperName(text) || !isCommonWord(text);
}

/** Splits a name into its titles and the rest, and turns "Smith, John" into "John Smith". */
function parse(tokens: Token[]): { titles: string[]; names: Token[] } {
  const isTitle = ({ text }: Token): boolean => TITLES.has(text) || PERSON_NOUNS.has(text) || EPITHETS.has(text);
  const start = Math.max(
    0,
    tokens.findIndex((token) => !isTitle(token)),
  );
  const titles = tokens.slice(0, start).flatMap(({ text }) => (TITLES.has(text) ? text : []));
  const [surname, forename, ...more] = tokens.slice(start);
  const turned = surname && forename?.link === 'list' && more.length === 0 && isGivenName(forename.text);
  return { titles, names: turned ? [{ ...forename, link: undefined }, surname] : tokens.slice(start) };
}

function isPerson(names: Token[], titled: boolean, clue: Clue): boolean {
  const [first, last] = [names[0], names.at(-1)];
  if (!first || !last || names.length > MOST_NAMES || clue.wants === 'place' || isKnownPlace(names)) return false;
  if (names.some(({ kind, link }) => kind !== 'word' || link === 'list') || LABELS_AFTER.has(last.text)) return false;
  if ([LABELS_BEFORE, PLACE_PREFIXES, TELLING].some((words) => words.has(first.text))) return false;
  const asked = clue.wants === 'person' || titled;
  if (!last.capital && last.value === undefined && !(asked && isNameLike(last))) return false;
  const forenamed =
    names.length > 1 &&
    (isGivenName(first.text) ||
      first.text.length === 1 ||
      (!isCommonWord(first.text) && (asked || isProperName(last.text))));
  return [asked, forenamed, isNameLike(last)].filter(Boolean).length >= 2;
}

/** "A." for Abraham, "Abe" for Abraham, "Steven" for Stephen. */
function sameForename({ text: one }: Token, { text: other }: Token): boolean {
  const [short, long] = one.length < other.length ? [one, other] : [other, one];
  if (short.length === 1) return long.startsWith(short);
  if (NICKNAMES.get(short) === long) return true;
  // A short form must drop at least two letters, because Julia is not short for Julian, nor Paul for Paula.
  return long.startsWith(short)
    ? long.length - short.length > 1
    : short.length > 4 && one.at(-1) === other.at(-1) && one[0] === other[0] && soundAlike(one, other);
}

/** Whether the names that the response adds could be the same person's. */
function addsOwnNames({ key, response, missing, extra }: Alignment): boolean {
  const unpaired = extra.filter((token) => !missing.some((wanted) => sameForename(wanted, token)));
  if (unpaired.length === 0) return true;
  if (unpaired.some(({ kind, text, link }) => kind !== 'word' || link || HEDGES.has(text) || NEGATIONS.has(text)))
    return false;
  if (missing.length > extra.length - unpaired.length || unpaired.includes(response.at(-1) as Token)) return false;
  const words = unpaired.filter(({ text }) => text.length > 1 && !PARTICLES.has(text));
  if (key.length === 1) return words.length <= 1 && words.every(({ text }) => isGivenName(text));
  // No name may be added to a key that has a middle name: George H. W. Bush is not George W. Bush.
  return (
    key.length === 2 &&
    !unpaired.includes(response[0] as Token) &&
    words.length <= 1 &&
    words.every((word) => word.capital || isNameLike(word))
  );
}

/** Pairs a response with a key as two forms of one person's name. */
export function samePerson(keyTokens: Token[], responseTokens: Token[], clue: Clue): Alignment | undefined {
  const [key, response] = [parse(keyTokens), parse(responseTokens)];
  const bothTitled = key.titles.length > 0 && response.titles.length > 0;
  if (bothTitled && !key.titles.some((title) => response.titles.includes(title))) return undefined;
  if (key.names.at(-1)?.text === 'junior' && response.names.at(-1)?.text !== 'junior') key.names.pop();
  const regnal = key.names.length > 1 && key.names.at(-1)?.value !== undefined;
  const titled = key.titles.length + response.titles.length > 0;
  // One word is too little to tell whether the key is a person, so the response's forenames count as evidence too.
  const fuller =
    key.names.length === 1 && key.names[0]?.capital && !isKnownPlace(key.names) && isNameLike(key.names[0]);
  const named = fuller ? [...response.names.slice(0, -1), ...key.names] : key.names;
  if (!regnal && !isPerson(key.names, titled, clue) && !isPerson(named, titled, clue)) return undefined;
  const found = align(key.names, response.names);
  if (!found || found.matched.length === 0 || found.matched.every((token) => clue.supplies(token))) return undefined;
  if (found.missing.length + found.extra.length === 0) return found;
  const surname = key.names.at(FAMILY_FIRST.has(key.names[0]?.text ?? '') ? 0 : -1) as Token;
  // "The Great" and "of Arc" are not surnames.
  if (regnal || !found.matched.includes(surname) || (surname.link && found.missing.length > 0)) return undefined;
  return addsOwnNames(found) ? found : undefined;
}
