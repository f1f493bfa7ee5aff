// Which words may stand around a quantity without changing what it says.
import { onDemand } from '../../core/on-demand.ts';
import { wordSet } from '../words/vocabulary.ts';
import { isCounter } from './measure.ts';
import { type Piece, phraseAt, phraseTable } from './pieces.ts';
import type { Quantity } from './quantity.ts';
import { sameStem, type Wording } from './wording.ts';

const roughly = onDemand(() =>
  phraseTable(`
    ~ : ~, ≈, about, around, approximately, approx, roughly, circa, ca, c, nearly, almost, exactly
    ~ : etwa, ungefähr, environ, unos, unas, aproximadamente, alrededor de, cerca de, ongeveer, около, примерно, 約, 约, 大约`),
);

const frames = onDemand(() =>
  phraseTable(`
    en : it, its, that, thats, there, theres, they, he, she, we, you, is, are, was, were, has, have, had, be, would, will
    en : the, my, a, an, answer, what, whats, equals, =, makes, takes, costs, weighs, in, at, by, for, of, total
    en : altogether, long, tall, high, wide, deep, old, age, aged, ago, away, each, them, times
    de : es, das, ist, sind, hat, gibt, die Antwort, im Jahr, im Jahre, alt, lang, hoch
    es : son, hay, tiene, la respuesta, en, el año, de
    fr : c'est, il y a, il y en a, il, elle, est, la réponse
    it : è, sono, ci, ha, nel, são, tem, há, em
    ru : это, их, ответ, в, です, 答えは, 是, 有, 입니다, है, हैं`),
);

/** These make another claim of a number, or no claim, even when the question has them too. */
const QUALIFIERS =
  wordSet(`or not no never nor than more less fewer over under above least most between before after until
  to and plus minus oder nicht o ou pas non не или < > ≤ ≥ ± + - / * × ^ √ π pi ! squared cubed factorial root`);

export function changesTheNumber(word: Piece, key: Quantity): boolean {
  const isTelling = QUALIFIERS.has(word.lower) || word.kind === 'figures' || word.kind === 'power';
  return isTelling && ![...key.before, ...key.after].some((own) => sameStem(own, word));
}

function without(table: ReadonlyMap<string, string>, words: Piece[]): Piece[] {
  const left: Piece[] = [];
  for (let index = 0; index < words.length; index++) {
    const end = phraseAt(table, words, index)?.end;
    if (end) index = end - 1;
    else left.push(words[index] as Piece);
  }
  return left;
}

/** A word before a key's number makes a name of it, as in "Apollo 11", unless it only says "about". */
export function beginsWithItsNumber({ before }: Quantity): boolean {
  return without(roughly(), before).length === 0;
}

/** One letter is an unknown, as in "2x", and not a word that the question supplies. */
function isSupplied(word: Piece, question: Wording): boolean {
  return !/^[a-z]$/.test(word.lower) && question.has(word);
}

/** Whether the words around a response are all harmless: a sentence's frame, the key's own or the question's. */
export function addsNothing(given: Quantity, key: Quantity, question: Wording): boolean {
  // A letter that touches the number, as in "2a", is no article.
  if (given.unit.length === 0 && /^[a-z]$/.test(given.after[0]?.lower ?? '') && key.after.length === 0) return false;
  const sides = [given.before, given.after].map((side) => without(frames(), without(roughly(), side)));
  return sides
    .filter((side) => !isCounter(side))
    .flat()
    .every(
      (word) =>
        !changesTheNumber(word, key) && (key.after.some((own) => sameStem(own, word)) || isSupplied(word, question)),
    );
}

/** Whether the response has the key's words, but for those that go without saying: the "bones" of "206 bones". */
export function lacksNothing(given: Quantity, key: Quantity, question: Wording): boolean {
  const isCountedNoun =
    key.form !== 'words' && key.after.length === 1 && /^[a-z]{3,}s$|^people$/.test(key.after[0]?.text ?? '');
  if (isCountedNoun || (isCounter(key.after) && key.form !== 'words')) return true;
  const needed = key.units.length > 0 ? without(frames(), key.after) : key.after;
  return needed.every(
    (word) =>
      given.after.some((own) => sameStem(own, word)) || (!QUALIFIERS.has(word.lower) && isSupplied(word, question)),
  );
}
