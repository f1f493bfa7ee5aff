import type { Speller } from '../spelling/speller.ts';
import { sameNumber } from '../text/numbers.ts';
import { spellingOf, type Token, textOf } from '../text/token.ts';

/** How a response's tokens pair off with a key's, in order. */
export interface Alignment {
  key: Token[];
  response: Token[];
  /** The key's tokens that the response has. */
  matched: Token[];
  missing: Token[];
  extra: Token[];
  /** Edits of spelling. */
  slips: number;
}

/** No rule excuses more leftovers than this, and giving up early keeps long inputs quick. */
const MOST_LEFT_OVER = 6;
const MOST_JOINED = 4;

function pairCost(wanted: Token, given: Token, { sameWord, slipCost }: Speller): number | undefined {
  if (sameNumber(wanted, given)) return 0;
  if (wanted.value !== undefined && given.value !== undefined) return undefined;
  if (sameWord(wanted.text, given.text) || sameWord(wanted.spelt, given.spelt)) return 0;
  if (given.kind === 'symbol' || (wanted.kind === 'word' && wanted.value !== undefined)) return undefined;
  return (
    slipCost(wanted.spelt, given.spelt) ??
    (wanted.text === wanted.spelt ? undefined : slipCost(wanted.text, given.spelt))
  );
}

/** How many of `parts` spell `whole` when they are run together: "ice cream" and "icecream". */
function joining(whole: Token, parts: Token[], from: number, { sameWord }: Speller): number | undefined {
  if (whole.kind !== 'word' || parts[from]?.spelt[0] !== whole.spelt[0]) return undefined;
  for (let count = 2; count <= MOST_JOINED && from + count <= parts.length; count++) {
    const run = parts.slice(from, from + count);
    if (run.some(({ spelt }) => /\d/.test(spelt))) return undefined;
    if (sameWord(spellingOf(run, ''), whole.spelt) || textOf(run, '') === whole.text) return count;
  }
  return undefined;
}

function pairAt(
  key: Token[],
  from: number,
  response: Token[],
  at: number,
  speller: Speller,
): [number, number, number] | undefined {
  const [wanted, given] = [key[from] as Token, response[at] as Token];
  const [split, joined] = [joining(wanted, response, at, speller), joining(given, key, from, speller)];
  if (split) return [1, split, 0];
  if (joined) return [joined, 1, 0];
  const slips = pairCost(wanted, given, speller);
  return slips === undefined ? undefined : [1, 1, slips];
}

export function align(key: Token[], response: Token[], speller: Speller): Alignment | undefined {
  const result: Alignment = { key, response, matched: [], missing: [], extra: [], slips: 0 };
  let next = 0;
  for (let from = 0; from < key.length; ) {
    let [at, pair] = [next, undefined as ReturnType<typeof pairAt>];
    for (; at < response.length && at - next <= MOST_LEFT_OVER; at++) {
      pair = pairAt(key, from, response, at, speller);
      if (pair) break;
    }
    const [wanted = 1, given = 0, slips = 0] = pair ?? [];
    (pair ? result.matched : result.missing).push(...key.slice(from, from + wanted));
    from += wanted;
    result.slips += slips;
    if (pair) {
      result.extra.push(...response.slice(next, at));
      next = at + given;
    }
    if (result.missing.length + result.extra.length > MOST_LEFT_OVER) return undefined;
  }
  result.extra.push(...response.slice(next));
  return result;
}
