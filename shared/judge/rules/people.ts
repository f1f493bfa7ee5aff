import { soundAlike } from '../spelling/english.ts';
import { saidAlike } from '../spelling/sounds.ts';
import type { Token } from '../text/token.ts';
import { isGivenName, isProperName } from '../words/dictionary.ts';
import { isFamousForename, isForeignGivenName, isPlaceAdjective, peopleNamed } from '../words/names.ts';
import type { Tongue } from '../words/tongue.ts';
import { EPITHETS, FAMILY_FIRST, HEDGES, nicknames, TELLING, wordSet } from '../words/vocabulary.ts';
import { type Alignment, align } from './align.ts';
import type { Clue } from './clue.ts';
import { isKnownPlace } from './places.ts';

const PARTICLES = wordSet('da de di del do dos van von bin al du y');
const PLACE_PREFIXES = wordSet('san santa sao rio port fort cape nueva nouvelle nova');
const HONORIFICS = wordSet('doctor mister professor reverend');
const MOST_NAMES = 5;
const MOST_MIDDLE_NAMES = 2;

function isNameLike({ text }: Token, tongue: Tongue): boolean {
  return isProperName(text) || !tongue.isCommon(text);
}

/** Splits a name into its titles and the rest, and turns "Smith, John" into "John Smith". */
function parse(tokens: Token[], tongue: Tongue): { titles: string[]; names: Token[] } {
  const isTitle = ({ text }: Token): boolean =>
    tongue.titles.has(text) || tongue.personWords.has(text) || EPITHETS.has(text);
  const named = tokens.findIndex((token) => !isTitle(token));
  // In "Dr King" the last of the titles is the surname.
  const start = named < 0 ? (HONORIFICS.has(tokens[0]?.text ?? '') ? tokens.length - 1 : 0) : named;
  const titles = tokens.slice(0, start).flatMap(({ text }) => (tongue.titles.has(text) ? text : []));
  const [surname, forename, ...more] = tokens.slice(start);
  const turned = surname && forename?.link === 'list' && more.length === 0 && tongue.isGivenName(forename.text);
  return { titles, names: turned ? [{ ...forename, link: undefined }, surname] : tokens.slice(start) };
}

/** "Junior", or a numeral after a surname. After a given name, as in John Paul II, the numeral is needed. */
function hasGeneration(names: Token[], tongue: Tongue): boolean {
  const [first, surname, last] = [names[0], names.at(-2), names.at(-1)];
  if (last?.text === 'junior') return true;
  const isFullName =
    names.length === 3 && tongue.isGivenName(first?.text ?? '') && !tongue.isGivenName(surname?.text ?? '');
  return isFullName && /^(ii|iii|iv)$/.test(last?.text ?? '');
}

function isPerson(names: Token[], titled: boolean, clue: Clue): boolean {
  const { tongue } = clue;
  const [first, last] = [names[0], names.at(-1)];
  if (!first || !last || names.length > MOST_NAMES || clue.wants === 'place' || isKnownPlace(names)) return false;
  if (names.some(({ kind, link }) => kind !== 'word' || link === 'list') || tongue.labelsAfter.has(last.text))
    return false;
  if ([tongue.labelsBefore, PLACE_PREFIXES, TELLING].some((words) => words.has(first.text))) return false;
  const asked = clue.wants === 'person' || titled;
  if (!last.capital && last.value === undefined && !(asked && isNameLike(last, tongue))) return false;
  const forenamed =
    names.length > 1 &&
    (tongue.isGivenName(first.text) ||
      first.text.length === 1 ||
      (!tongue.isCommon(first.text) && (asked || (tongue.isEnglish && isProperName(last.text)))));
  return [asked, forenamed, isNameLike(last, tongue)].filter(Boolean).length >= 2;
}

/** "A." for Abraham, "Abe" for Abraham, "Steven" for Stephen. */
function sameForename({ text: one }: Token, { text: other }: Token): boolean {
  const [short, long] = one.length < other.length ? [one, other] : [other, one];
  if (short.length === 1) return long.startsWith(short);
  if (nicknames().get(short)?.[0] === long) return true;
  // A short form must drop at least two letters, because Julia is not short for Julian, nor Paul for Paula.
  return long.startsWith(short)
    ? long.length - short.length > 1
    : short.length > 4 && one.at(-1) === other.at(-1) && one[0] === other[0] && soundAlike(one, other);
}

/** The well-known people who have these names, of which any may be an initial. */
function knownAs(names: Token[]): string[] {
  const fits = (name: string): boolean => {
    const words = name.split(' ');
    return (
      words.length === names.length &&
      names.every(({ spelt }, index) => words[index] === spelt || words[index]?.[0] === spelt)
    );
  };
  return peopleNamed(names.at(-1)?.spelt ?? '').filter((person) => person.split('|').some(fits));
}

/** John Quincy Adams is not a fuller name for John Adams, nor the other a shorter one. */
function areNamesakes(key: Token[], response: Token[]): boolean {
  if (key.length < 2 || response.length < 2) return false;
  const [wanted, given] = [knownAs(key), knownAs(response)];
  return wanted.length > 0 && given.length > 0 && !wanted.some((person) => given.includes(person));
}

/** "Mahatma Gandhi" is one well-known person, so it takes no forename but his. */
function isAnothersForename(key: Token[], { extra }: Alignment): boolean {
  const known = knownAs(key).join('');
  return known !== '' && extra.some(({ spelt }) => spelt.length > 1 && !known.split(/[| ]/).includes(spelt));
}

/** Whether a word before a lone name may be its forename, and is not a second guess: "Rowling Tolkien". */
function isForename({ text }: Token, surname: Token, { tongue, speller, wants }: Clue): boolean {
  const bearers = peopleNamed(surname.text);
  const isTheirs = (person: string): boolean =>
    person.split(/[| ]/).some((name) => name === text || speller.slipCost(name, text) === 1);
  if (bearers.some(isTheirs)) return true;
  // There is only one Einstein, so "Newton Einstein" is two people. There are many Fords, and one may be Harrison.
  const isFamous = peopleNamed(text).length > 0;
  if (isFamous && bearers.length === 1 && !tongue.isCommon(surname.text)) return false;
  if (tongue.isGivenName(text)) return true;
  if (wants !== 'person' || (tongue.isCommon(text) && !isProperName(text))) return false;
  // A word that no list has, such as "Usain", is far more often a forename than a rival's surname.
  const isUnknown = (tongue.isEnglish || tongue.hasOwnList) && !isProperName(text);
  return isFamousForename(text) || (!isFamous && (isUnknown || isForeignGivenName(text)));
}

/** Whether the key is a given name by which nobody is famous, and the response only adds a surname to it. */
function addsSurname([name, ...others]: Token[], [first, surname, ...more]: Token[], clue: Clue): boolean {
  if (!name || !surname || others.length + more.length > 0 || first?.text !== name.text || surname.link) return false;
  const { tongue } = clue;
  if (clue.wants !== 'person' || !tongue.isGivenName(name.text) || peopleNamed(name.text).length > 0) return false;
  const { text } = surname;
  return isProperName(text) && !clue.supplies(surname) && !tongue.isGivenName(text) && peopleNamed(text).length === 0;
}

/** Whether the names that the response adds could be the same person's. */
function addsOwnNames({ key, response, missing, extra }: Alignment, clue: Clue): boolean {
  const { tongue } = clue;
  const unpaired = extra.filter((token) => !missing.some((wanted) => sameForename(wanted, token)));
  if (unpaired.length === 0) return true;
  const isNoName = ({ kind, text, link }: Token): boolean =>
    kind !== 'word' || link !== undefined || [HEDGES, tongue.or, tongue.negations].some((words) => words.has(text));
  if (unpaired.some(isNoName) || response.some(({ link }) => link === 'list')) return false;
  if (missing.length > extra.length - unpaired.length || unpaired.includes(response.at(-1) as Token)) return false;

  const words = unpaired.filter(({ text }) => text.length > 1 && !PARTICLES.has(text));
  // A name that comes twice is two people's: "James Watt James Dewar".
  if (words.some(({ text }) => key.some((own) => own.text === text))) return false;
  if (key.length === 1)
    return words.length <= 1 && words.every((word) => !clue.supplies(word) && isForename(word, key[0] as Token, clue));
  // No name may be added to a key that has a middle name: George H. W. Bush is not George W. Bush.
  return (
    key.length === 2 &&
    !unpaired.includes(response[0] as Token) &&
    words.length <= MOST_MIDDLE_NAMES &&
    words.every((word) => word.capital || isNameLike(word, tongue))
  );
}

/** The name that is enough by itself. In Spanish it is the first of two: "Cervantes" for Miguel de Cervantes Saavedra. */
function surnamesOf(names: Token[], tongue: Tongue): Token[] {
  if (FAMILY_FIRST.has(names[0]?.text ?? '')) return names.slice(0, 1);
  const isSurname = ({ text }: Token): boolean => !PARTICLES.has(text) && text.length > 1;
  return tongue.code === 'es' || names.some(({ text }) => text === 'y')
    ? names
        .slice(1)
        .filter(isSurname)
        .filter((name, index, all) => index === all.length - 1 || !isGivenName(name.text))
    : names.slice(-1);
}

/** Where no person is asked for, two ordinary words such as "Daisy Rose" are two guesses, and so are two languages. */
function mayBeSurname(lone: Token, response: Token[], tongue: Tongue): boolean {
  if (isKnownPlace([lone]) || isPlaceAdjective(lone.text) || !isNameLike(lone, tongue)) return false;
  return response.some(({ text }) => !tongue.isCommon(text)) || knownAs(response).length > 0;
}

/** Pairs a response with a key as two forms of one person's name. */
export function samePerson(keyTokens: Token[], responseTokens: Token[], clue: Clue): Alignment | undefined {
  const { tongue } = clue;
  const [key, response] = [parse(keyTokens, tongue), parse(responseTokens, tongue)];
  const bothTitled = key.titles.length > 0 && response.titles.length > 0;
  if (bothTitled && !key.titles.some((title) => response.titles.includes(title))) return undefined;
  if (
    hasGeneration(key.names, tongue) &&
    key.names.at(-1)?.text !== response.names.at(-1)?.text &&
    response.names.at(-1)?.value === undefined
  )
    key.names.pop();
  const regnal = key.names.length > 1 && key.names.at(-1)?.value !== undefined;
  const titled = key.titles.length + response.titles.length > 0;

  // One word is too little to tell whether the key is a person, so the response's forenames count as evidence too.
  const [lone] = key.names.length === 1 ? key.names : [];
  const fuller = lone?.capital && (clue.wants === 'person' || mayBeSurname(lone, response.names, tongue));
  const named = fuller ? [...response.names.slice(0, -1), ...key.names] : key.names;
  if (!regnal && !isPerson(key.names, titled, clue) && !isPerson(named, titled, clue)) return undefined;

  // In a full name, one part that is right vouches for another that only sounds right: "Katherine Parr", "Mary Shelly".
  const slipCost = (one: string, other: string): number | undefined =>
    clue.speller.slipCost(one, other) ??
    (!lone && response.names.length > 1 && saidAlike(one, other, tongue.code) ? 1 : undefined);
  const found = align(key.names, response.names, { ...clue.speller, slipCost });
  if (!found || found.matched.length === 0 || found.matched.every((token) => clue.supplies(token))) return undefined;
  if (found.missing.length + found.extra.length === 0 || addsSurname(key.names, response.names, clue)) return found;
  const surname = (lone ? [lone] : surnamesOf(key.names, tongue)).find((name) => found.matched.includes(name));
  // "The Great" and "of Arc" are not surnames.
  if (regnal || !surname || (surname.link && found.missing.length > 0)) return undefined;
  // "Darwin, Charles" is known to be one person, but "Victoria, Anne" is a list.
  if (lone && responseTokens.some(({ link }) => link === 'list') && knownAs(response.names).length === 0)
    return undefined;
  if (lone && key.titles.length > 0 && isAnothersForename(keyTokens, found)) return undefined;
  return addsOwnNames(found, clue) && !areNamesakes(key.names, response.names) ? found : undefined;
}
