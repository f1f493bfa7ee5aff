import { distance } from 'fastest-levenshtein';
import { textOf } from '../text/token.ts';
import type { Clue } from './clue.ts';
import { type Match, match, type Phrase, phrase } from './match.ts';

export interface Found extends Match {
  key: Phrase;
  response: Phrase;
}

const MOST_LISTED = 8;
/** An item may have a comma of its own, so words alone are tried first. */
const SEPARATORS = [/,? (?:and|or|&|aka|in) /i, /,? (?:and|or|&) |[,;] | ?\( ?|(?<=\D) ?\/ ?(?=\D)/i];

/** The key that a response matches best. */
export function nearest(keys: Phrase[], response: Phrase, clue: Clue): Found | undefined {
  const matches = keys.flatMap((key) => {
    const found = match(key, response, clue);
    // A key such as "(Marie) Curie" gives the full name itself, so another one, such as "Pierre Curie", is wrong.
    const spelledOut = (): boolean =>
      key.tokens.at(-1)?.capital === true &&
      response.tokens.at(-1)?.text === key.tokens.at(-1)?.text &&
      keys.some(
        ({ tokens }) =>
          !tokens.some(({ link }) => link === 'list') && textOf(tokens).endsWith(` ${textOf(key.tokens)}`),
      );
    return found && !(['fuller', 'alias'].includes(found.how) && spelledOut()) ? { ...found, key, response } : [];
  });
  return matches.sort((one, other) => one.cost - other.cost)[0];
}

export function leansToDecoy({ key, response, how, cost }: Found, decoys: Phrase[], clue: Clue): boolean {
  if ((nearest(decoys, response, clue)?.cost ?? Infinity) <= cost) return true;
  const gap = ({ tokens }: Phrase): number => distance(textOf(tokens), textOf(response.tokens));
  if (how === 'slip') return decoys.some((decoy) => gap(decoy) < gap(key));
  const adds = (text: string): boolean =>
    ` ${textOf(response.tokens)} `.includes(text) && !` ${textOf(key.tokens)} `.includes(text);
  return how === 'fuller' && decoys.some(({ tokens }) => adds(` ${textOf(tokens)} `));
}

/**
 * A list is usually refused as several guesses, but it is right if each item is: "Hershey and Chase" where the key
 * accepts either, or "Mumbai (Bombay)". Gives what each item matches.
 */
export function listedKeys(keys: Phrase[], { folded }: Phrase, clue: Clue): Found[] | undefined {
  for (const separator of SEPARATORS) {
    const items = folded.replace(/\)$/, '').split(separator);
    if (items.length < 2 || items.length > MOST_LISTED) continue;
    const found = items.flatMap((item) => nearest(keys, phrase(item, clue.tongue), clue) ?? []);
    // Two spellings of one key, or two people of its surname, are still two guesses.
    const loose = found.filter(({ how }) => how === 'slip' || how === 'fuller');
    const guesses = loose.some((one) => found.some((other) => other !== one && other.key === one.key));
    if (found.length === items.length && !guesses) return found;
  }
  return undefined;
}
