import words from '../messages/en/server/judge.ts';
import type { Judgement } from './contract/judgement.ts';
import { answersOf, type Key } from './contract/key.ts';
import { judgeQuantity } from './quantities/judge-quantity.ts';
import { hasWrongAccent, withKeysDigraphs } from './rules/accents.ts';
import { hasWrongArticle } from './rules/articles.ts';
import { Clue } from './rules/clue.ts';
import { forbiddenBy, readKey } from './rules/keys.ts';
import { type Match, type Phrase, phrase } from './rules/match.ts';
import { explainMiss } from './rules/misses.ts';
import { type Found, leansToDecoy, listedKeys, nearest } from './rules/nearest.ts';
import { readingsOf, withoutSentence } from './rules/sentence.ts';
import { lenientSpeller, usualSpeller } from './spelling/speller.ts';
import { fold } from './text/fold.ts';
import { isVerbatim } from './text/verbatim.ts';
import { readLanguage } from './words/language.ts';
import { type Tongue, tongueOf } from './words/tongue.ts';

type Acceptance = Match['how'] | 'byEar';

function accepted(how: Acceptance): Judgement {
  return { right: true, reason: words[how](), near: false, plain: how === 'same' };
}

function refused(why: Exclude<keyof typeof words, Acceptance>, near = false): Judgement {
  return { right: false, reason: words[why](), near, plain: why === 'wrong' };
}

/** Another form of the key is wrong if it only repeats the question: "melt" for "When ice starts to melt, it is…". */
function echoes({ how, key, response }: Found, clue: Clue): boolean {
  return how === 'form' && clue.quotes(response.tokens) && !clue.quotes(key.tokens) && !clue.offersChoice;
}

function judgeWords(key: Key, typed: string, clue: Clue): Judgement {
  const { answer, decoys = [] } = key;
  const read = (folded: string): Phrase => phrase(folded, clue.tongue);
  const formsOf = (texts: string[]): string[] => texts.flatMap((text) => readKey(text, clue.text));
  const keys = formsOf(answersOf(key)).map(read);
  const readings = readingsOf(fold(typed), clue).map((text) =>
    read(answer.includes('=') ? text : text.replace(/^[a-z] ?= ?(?=-?[\d./]+$)/i, '')),
  );
  const barest = readings.at(-1) as Phrase;

  const [best] = readings.flatMap((one) => nearest(keys, one, clue) ?? []).sort((one, other) => one.cost - other.cost);
  const matches = best ? [best] : listedKeys(keys, barest, clue);
  if (!matches) {
    const { why, near } = explainMiss(keys, barest, clue);
    return refused(why, near);
  }

  if (hasWrongArticle(keys, best?.response ?? barest, clue)) return refused('article', true);
  if (best?.how === 'same') return accepted('same');
  if (best && echoes(best, clue)) return refused('echo', true);
  const wrong = [...formsOf(decoys), ...forbiddenBy(answer).map(fold)].map(read);
  if (matches.some((found) => found.how !== 'same' && leansToDecoy(found, wrong, clue))) return refused('decoy', true);
  return accepted(best?.how ?? 'fuller');
}

function judgeFairly(key: Key, response: string, tongue: Tongue): Judgement {
  const [answers, isLenient] = [answersOf(key), key.spelling === 'lenient'];
  const typed = withKeysDigraphs(answers, response, tongue);
  const clue = new Clue(key.text ?? '', tongue, usualSpeller(tongue));
  let verdict = judgeWords(key, typed, clue);
  if (!verdict.right && isLenient) {
    const byEar = judgeWords(key, typed, new Clue(key.text ?? '', tongue, lenientSpeller(tongue)));
    if (byEar.right) verdict = accepted('byEar');
  }
  return verdict.right && hasWrongAccent(answers, typed, clue) ? refused('accent', true) : verdict;
}

/** A decoy may differ from the answer by its capitals alone, as the genotype BB does from Bb. */
function isDecoyByCase(key: Key, typed: string): boolean {
  const isOtherCase = (answer: string): boolean => answer.toLowerCase() === typed.toLowerCase();
  const answers = answersOf(key);
  return key.decoys?.includes(typed) === true && !answers.includes(typed) && answers.some(isOtherCase);
}

/** Is this typed answer right? */
export function judge(key: Key, response: string): Judgement {
  if (response.trim() === '') return refused('empty');
  if (isDecoyByCase(key, response.trim())) return refused('decoy', true);
  const tongue = tongueOf(readLanguage(key.language).code);
  const bare = withoutSentence(response, tongue.code);
  // This comes first because case may matter to it: 5 MW is not 5 mW.
  const quantity = judgeQuantity(key, response) ?? (bare === response ? undefined : judgeQuantity(key, bare));
  if (quantity?.right === false) return quantity;
  const spaces = key.exact ? 'ignored' : 'kept';
  if (answersOf(key).some((answer) => isVerbatim(answer, response, tongue, spaces))) return accepted('same');
  const fair = quantity ?? judgeFairly(key, response, tongue);
  return key.exact && fair.right ? refused('inexact', true) : fair;
}
