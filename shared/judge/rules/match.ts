import { isFormula, plainFormula } from '../text/formula.ts';
import { spellingOf, type Token, textOf } from '../text/token.ts';
import { tokenise } from '../text/tokens.ts';
import type { Tongue } from '../words/tongue.ts';
import { FILLERS, NAME_LABELS, wordSet } from '../words/vocabulary.ts';
import { isOtherName, isSameOrigin } from './aliases.ts';
import { type Alignment, align } from './align.ts';
import type { Clue } from './clue.ts';
import { coversDate, readDates } from './dates.ts';
import { bareKeys, bareResponses } from './descriptions.ts';
import { leftoversAreHarmless } from './leftovers.ts';
import { samePerson } from './people.ts';
import { isRegion, placeInRegion } from './places.ts';

/** A key or a response, folded and split into tokens once for all the rules. */
export interface Phrase {
  folded: string;
  tokens: Token[];
}

/** Why a response passes for a key. The cost says how far apart they are, to compare it with a decoy's. */
export interface Match {
  how: 'same' | 'form' | 'slip' | 'alias' | 'shorter' | 'fuller';
  cost: number;
}

type Rule = (key: Phrase, response: Phrase, clue: Clue) => Match | undefined;

const SAME: Match = { how: 'same', cost: 0 };
const FORM: Match = { how: 'form', cost: 0.5 };
const FULLER: Match = { how: 'fuller', cost: 1 };
const SHORTER: Match = { how: 'shorter', cost: 1 };
const TOWNS = wordSet('city town capital');
const JOINED = /[/&]| and /i;

export function phrase(folded: string, tongue: Tongue): Phrase {
  return { folded, tokens: tokenise(folded, tongue) };
}

function matchOf({ missing, extra, slips }: Alignment): Match {
  if (slips + missing.length + extra.length === 0) return FORM;
  const how = slips > 0 ? 'slip' : missing.length > extra.length ? 'shorter' : 'fuller';
  return { how, cost: slips + (missing.length + extra.length > 0 ? 1 : 0) };
}

function alignHarmlessly(key: Token[], response: Token[], clue: Clue): Match | undefined {
  const found = align(key, response, clue.speller);
  return found && leftoversAreHarmless(found, clue) ? matchOf(found) : undefined;
}

/** The letters alone, so that spaces, hyphens and apostrophes never matter. */
function letters({ folded, tokens }: Phrase): string | undefined {
  const onlyWords = tokens.every(({ kind, spelt }) => kind !== 'symbol' && !/\d/.test(spelt));
  return onlyWords ? folded.toLowerCase().replace(/[^\p{L}\p{M}\d]/gu, '') : undefined;
}

const sameSpelling: Rule = (key, response) => {
  const alike = key.tokens.length > 0 && spellingOf(key.tokens) === spellingOf(response.tokens);
  return alike || (letters(key) && letters(key) === letters(response)) ? SAME : undefined;
};

const wordByWord: Rule = (key, response, clue) => alignHarmlessly(key.tokens, response.tokens, clue);

/** Accepts "the sixth season" and "Oxford University", where a label or the question's word has only changed places. */
const reworded: Rule = (key, response, clue) => {
  const isFixed = (token: Token): boolean =>
    !clue.supplies(token) &&
    ![clue.tongue.labelsBefore, clue.tongue.labelsAfter, NAME_LABELS].some((labels) => labels.has(token.text));
  const [wanted, given] = [key, response].map(({ tokens }) => {
    const sorted = tokens.map(({ text }) => text).sort();
    return tokens.some(isFixed) ? `${textOf(tokens.filter(isFixed))}|${sorted}` : undefined;
  });
  return wanted && wanted === given && !clue.offersChoice ? FORM : undefined;
};

/** Accepts one slip of spelling in a response that also has spaces missing or added: "newzeland". */
const runTogether: Rule = (key, response, { tongue, speller }) => {
  if (Math.min(key.tokens.length, response.tokens.length) !== 1 || key.tokens.length === response.tokens.length)
    return undefined;
  if ([...key.tokens, ...response.tokens].some(({ kind, value, text }) => kind !== 'word' || value || text.length < 2))
    return undefined;
  if (response.tokens.length > 1 && response.tokens.every(({ text }) => tongue.isCommon(text))) return undefined;
  return speller.slipCost(letters(key) ?? '', letters(response) ?? '') === 1 ? { how: 'slip', cost: 1 } : undefined;
};

const date: Rule = (key, response, clue) => {
  const [wanted, given] = [readDates(key.folded, key.tokens, clue), readDates(response.folded, response.tokens, clue)];
  if (![...wanted, ...given].some(({ month, season }) => month || season)) return undefined;
  return wanted.some((one) => given.some((other) => coversDate(one, other, clue))) ? FORM : undefined;
};

const person: Rule = (key, response, clue) => {
  // "Lewis and Clark" is two people, not "Lewis, Clark".
  if (JOINED.test(key.folded + response.folded)) return undefined;
  const found = samePerson(key.tokens, response.tokens, clue);
  return found && matchOf(found);
};

const alias: Rule = (key, response, clue) =>
  [isOtherName, isSameOrigin].some((names) => names(key.folded, response.folded, clue))
    ? { how: 'alias', cost: 1 }
    : undefined;

const place: Rule = (key, response, clue) => {
  if (
    clue.wants === 'person' ||
    JOINED.test(key.folded + response.folded) ||
    !key.tokens.some(({ capital }) => capital)
  )
    return undefined;
  const [wanted, given] = [
    placeInRegion(key.tokens),
    placeInRegion(response.tokens, clue.hasAny(TOWNS) && !isRegion(key.tokens)),
  ];
  if (wanted && !given) return alignHarmlessly(wanted[0], response.tokens, clue) && SHORTER;
  if (wanted && given && textOf(wanted[1]) !== textOf(given[1])) return undefined;
  return given?.some((part) => alignHarmlessly(wanted?.[0] ?? key.tokens, part, clue)) ? FULLER : undefined;
};

/** Accepts "pepper and salt" for "salt and pepper", unless the question asks for an order. */
const anyOrder: Rule = (key, response, clue) => {
  const isList =
    key.folded.includes('&') ||
    key.folded
      .toLowerCase()
      .split(' ')
      .some((word) => clue.tongue.and.has(word));
  if (!isList || /\b(order|first|respectively|sequence)\b/.test(clue.text)) return undefined;
  const sorted = ({ tokens }: Phrase): string => {
    const items = tokens.map(({ text, link }) => (link === 'list' ? `,${text}` : ` ${text}`)).join('');
    return items
      .trim()
      .split(key.tokens.every(({ link }, index) => link || !index) ? /[ ,]/ : ',')
      .sort()
      .join();
  };
  return sorted(key) === sorted(response) ? FORM : undefined;
};

/** Accepts NFL for National Football League. The reverse is refused, or any words with those initials would pass. */
const initials: Rule = ({ tokens }, response) => {
  const given = textOf(response.tokens, '');
  if (tokens.length < 3 || !tokens.every(({ kind, capital, link }) => kind === 'word' && capital && link !== 'list'))
    return undefined;
  return tokens.map(({ text }) => text[0]).join('') === given ? FORM : undefined;
};

const DECADES = 'twenties thirties forties fifties sixties seventies eighties nineties'.split(' ');

/** With no century named, "the sixties" and "the '60s" are the 1960s. */
const decade: Rule = (key, response) => {
  const tens = /^(?:the )?19([2-9])0'?s$/i.exec(key.folded)?.[1];
  return tens && [`${tens}0s`, DECADES[Number(tens) - 2]].includes(textOf(response.tokens, '')) ? FORM : undefined;
};

/** Accepts a response that only adds a description to the key, or that only leaves the key's out. */
const described: Rule = (key, response, clue) => {
  const tokensOf = (text: string): Token[] => tokenise(text, clue.tongue);
  const fits = (wanted: Token[], given: Token[], none: 'missing' | 'extra'): boolean => {
    const found = align(wanted, given, clue.speller);
    return found?.[none].length === 0 && leftoversAreHarmless(found, clue);
  };
  if (bareResponses(response.folded, clue).some((text) => fits(key.tokens, tokensOf(text), 'missing'))) return FULLER;
  if (response.tokens.every((token) => clue.supplies(token))) return undefined;
  return bareKeys(key.folded, clue).some((text) => fits(tokensOf(text), response.tokens, 'extra'))
    ? SHORTER
    : undefined;
};

const RULES = [
  sameSpelling,
  wordByWord,
  reworded,
  runTogether,
  date,
  decade,
  person,
  place,
  anyOrder,
  initials,
  alias,
  described,
];

/** Articles and prepositions are dropped from before a word, which would leave "der die das" as its last guess. */
function listsSmallWords({ folded }: Phrase, { articles }: Tongue): boolean {
  const words = new Set(folded.toLowerCase().split(' '));
  return words.size > 1 && [...words].every((word) => articles.has(word) || FILLERS.has(word));
}

export function match(key: Phrase, response: Phrase, clue: Clue): Match | undefined {
  if (key.folded.toLowerCase() === response.folded.toLowerCase()) return SAME;
  if (isFormula(key.folded)) return plainFormula(key.folded) === plainFormula(response.folded) ? SAME : undefined;
  if (listsSmallWords(response, clue.tongue) && !key.folded.includes(' ')) return undefined;
  for (const rule of RULES) {
    const found = rule(key, response, clue);
    if (found) return found;
  }
  return undefined;
}
