import { distance } from 'fastest-levenshtein';
import words from '../messages/en/server/judge.ts';
import type { Judgement } from './judgement.ts';
import type { Key } from './key.ts';
import { align } from './rules/align.ts';
import { Clue } from './rules/clue.ts';
import { forbiddenBy, readKey, withoutQuestionForm } from './rules/keys.ts';
import { type Match, match, type Phrase, phrase } from './rules/match.ts';
import { fold } from './text/fold.ts';
import { textOf } from './text/token.ts';
import { HEDGES, NEGATIONS } from './words/vocabulary.ts';

const NEAR_SIMILARITY = 0.6;

function accepted(how: Match['how']): Judgement {
  return { right: true, reason: words[how](), near: false, plain: how === 'same' };
}

function refused(why: Exclude<keyof typeof words, Match['how']>, near = false): Judgement {
  return { right: false, reason: words[why](), near, plain: why === 'wrong' };
}

function exactly(text: string): string {
  return text.normalize('NFC').toLowerCase().replace(/\s+/g, '');
}

function nearest(keys: Phrase[], response: Phrase, clue: Clue): (Match & { key: Phrase }) | undefined {
  const matches = keys.flatMap((key) => {
    const found = match(key, response, clue);
    // A key such as "(Marie) Curie" gives the full name itself, so another one, such as "Pierre Curie", is wrong.
    const spelledOut = (): boolean =>
      key.tokens.at(-1)?.capital === true &&
      response.tokens.at(-1)?.text === key.tokens.at(-1)?.text &&
      keys.some(({ tokens }) => textOf(tokens).endsWith(` ${textOf(key.tokens)}`));
    return found && !(found.how === 'fuller' && spelledOut()) ? { ...found, key } : [];
  });
  return matches.sort((one, other) => one.cost - other.cost)[0];
}

function leansToDecoy(found: Match & { key: Phrase }, decoys: Phrase[], response: Phrase, clue: Clue): boolean {
  if ((nearest(decoys, response, clue)?.cost ?? Infinity) <= found.cost) return true;
  const gap = ({ tokens }: Phrase): number => distance(textOf(tokens), textOf(response.tokens));
  if (found.how === 'slip') return decoys.some((decoy) => gap(decoy) < gap(found.key));
  const adds = (text: string): boolean =>
    ` ${textOf(response.tokens)} `.includes(text) && !` ${textOf(found.key.tokens)} `.includes(text);
  return found.how === 'fuller' && decoys.some(({ tokens }) => adds(` ${textOf(tokens)} `));
}

/** A list is usually refused as several guesses, but "Hershey and Chase" is right if the key accepts each of them. */
function listsOnlyKeys(keys: Phrase[], { folded }: Phrase, clue: Clue): boolean {
  const items = folded.split(/,? (?:and|&) |[,;] /i);
  return items.length > 1 && items.length <= keys.length && items.every((item) => nearest(keys, phrase(item), clue));
}

function explain(key: Phrase, response: Phrase): Judgement | undefined {
  const found = align(key.tokens, response.tokens);
  const { matched = [], missing = key.tokens, extra = response.tokens } = found ?? {};
  const figures = (tokens: typeof extra): boolean =>
    tokens.some(({ kind, value }) => kind !== 'word' || value !== undefined);
  if (figures(missing) && figures(extra)) return refused('figure');
  if (matched.length > 0) {
    if (extra.some(({ text }) => NEGATIONS.has(text))) return refused('negation');
    if (extra.some(({ text }) => HEDGES.has(text))) return refused('hedge');
    if (extra.length === 0) return refused('part', true);
    if (missing.length === 0) return refused('more', true);
    return refused('mixed', true);
  }
  const [wanted, given] = [textOf(key.tokens, ''), textOf(response.tokens, '')];
  const similarity = 1 - distance(wanted, given) / Math.max(wanted.length, given.length);
  return similarity >= NEAR_SIMILARITY ? refused('close', true) : undefined;
}

/** Why a response that matches none of the keys is wrong. */
function explainMiss(keys: Phrase[], response: Phrase): Judgement {
  const misses = keys.flatMap((key) => explain(key, response) ?? []);
  return misses.find(({ near }) => near) ?? misses[0] ?? refused('wrong');
}

function judgeFairly({ answer, accept = [], decoys = [], text }: Key, typed: string): Judgement {
  const clue = new Clue(text);
  const keys = [answer, ...accept].flatMap(readKey).map(phrase);
  const whole = fold(typed);
  const response = phrase(
    withoutQuestionForm(whole).replace(/^[a-z] ?= ?(?=-?[\d./]+$)/i, (unknown) =>
      answer.includes('=') ? unknown : '',
    ),
  );
  const found =
    nearest(keys, response, clue) ?? (whole === response.folded ? undefined : nearest(keys, phrase(whole), clue));
  if (!found) return listsOnlyKeys(keys, response, clue) ? accepted('fuller') : explainMiss(keys, response);
  if (found.how === 'same') return accepted(found.how);
  // Another form of the key is wrong if it only repeats the question: "mouse" for "What is the plural of mouse?".
  if (found.how === 'form' && clue.quotes(response.tokens) && !clue.quotes(found.key.tokens) && !clue.offersChoice) {
    return refused('echo', true);
  }
  const wrong = [...decoys.flatMap(readKey), ...forbiddenBy(answer).map(fold)].map(phrase);
  return leansToDecoy(found, wrong, response, clue) ? refused('decoy', true) : accepted(found.how);
}

/** Is this typed answer right? */
export function judge(key: Key, response: string): Judgement {
  const given = exactly(response);
  if (given === '') return refused('empty');
  const written = key.exact ? exactly : (text: string): string => text.trim().toLowerCase();
  if ([key.answer, ...(key.accept ?? [])].some((answer) => written(answer) === written(response))) {
    return accepted('same');
  }
  const fair = judgeFairly(key, response);
  return key.exact && fair.right ? refused('inexact', true) : fair;
}
