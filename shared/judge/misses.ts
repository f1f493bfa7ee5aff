import { distance } from 'fastest-levenshtein';
import type words from '../messages/en/server/judge.ts';
import { align } from './align.ts';
import type { Match, Phrase } from './match.ts';
import { textOf } from './token.ts';
import { HEDGES, NEGATIONS } from './vocabulary.ts';

export interface Miss {
  why: Exclude<keyof typeof words, Match['how']>;
  /** Close enough that a host may want to look at it. */
  near: boolean;
}

const NEAR_SIMILARITY = 0.6;

function explain(key: Phrase, response: Phrase): Miss | undefined {
  const found = align(key.tokens, response.tokens);
  const { matched = [], missing = key.tokens, extra = response.tokens } = found ?? {};
  const figures = (tokens: typeof extra): boolean =>
    tokens.some(({ kind, value }) => kind !== 'word' || value !== undefined);
  if (figures(missing) && figures(extra)) return { why: 'figure', near: false };
  if (matched.length > 0) {
    if (extra.some(({ text }) => NEGATIONS.has(text))) return { why: 'negation', near: false };
    if (extra.some(({ text }) => HEDGES.has(text))) return { why: 'hedge', near: false };
    if (extra.length === 0) return { why: 'part', near: true };
    if (missing.length === 0) return { why: 'more', near: true };
    return { why: 'mixed', near: true };
  }
  const [wanted, given] = [textOf(key.tokens, ''), textOf(response.tokens, '')];
  const similarity = 1 - distance(wanted, given) / Math.max(wanted.length, given.length);
  return similarity >= NEAR_SIMILARITY ? { why: 'close', near: true } : undefined;
}

/** Why a response that matches none of the keys is wrong. */
export function explainMiss(keys: Phrase[], response: Phrase): Miss {
  const misses = keys.flatMap((key) => explain(key, response) ?? []);
  return misses.find(({ near }) => near) ?? misses[0] ?? { why: 'wrong', near: false };
}
