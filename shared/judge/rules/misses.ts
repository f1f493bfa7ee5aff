import { distance } from 'fastest-levenshtein';
import { type Token, textOf } from '../text/token.ts';
import { HEDGES } from '../words/vocabulary.ts';
import { align } from './align.ts';
import type { Clue } from './clue.ts';
import type { Phrase } from './match.ts';

/** Why a response is wrong, and whether it is close enough for a host to look at. */
export interface Miss {
  why: 'wrong' | 'figure' | 'negation' | 'hedge' | 'part' | 'more' | 'mixed' | 'close';
  near: boolean;
}

const NEAR_SIMILARITY = 0.6;

function hasFigures(tokens: Token[]): boolean {
  return tokens.some(({ kind, value }) => kind !== 'word' || value !== undefined);
}

function explain(key: Phrase, response: Phrase, { speller, tongue }: Clue): Miss | undefined {
  const {
    matched = [],
    missing = key.tokens,
    extra = response.tokens,
  } = align(key.tokens, response.tokens, speller) ?? {};
  if (hasFigures(missing) && hasFigures(extra)) return { why: 'figure', near: false };
  if (matched.length > 0) {
    if (extra.some(({ text }) => tongue.negations.has(text))) return { why: 'negation', near: false };
    if (extra.some(({ text }) => HEDGES.has(text) || tongue.or.has(text))) return { why: 'hedge', near: false };
    return { why: extra.length === 0 ? 'part' : missing.length === 0 ? 'more' : 'mixed', near: true };
  }
  const [wanted, given] = [textOf(key.tokens, ''), textOf(response.tokens, '')];
  const similarity = 1 - distance(wanted, given) / Math.max(wanted.length, given.length);
  return similarity >= NEAR_SIMILARITY ? { why: 'close', near: true } : undefined;
}

/** Why a response that matches none of the keys is wrong. */
export function explainMiss(keys: Phrase[], response: Phrase, clue: Clue): Miss {
  const misses = keys.flatMap((key) => explain(key, response, clue) ?? []);
  return misses.find(({ near }) => near) ?? misses[0] ?? { why: 'wrong', near: false };
}
