import { sum } from '../../core/lists.ts';
import words from '../../messages/en/server/formats/flashcards.ts';
import { plainText } from '../common/clean.ts';
import type { Draft, Warning } from '../common/reading.ts';

/** "Who wrote Emma?", "7 x 8 =" or "The ___ pumps blood". */
function asks(side = ''): boolean {
  return /[?？؟=]$|___/.test(side);
}

/** Cards with their fronts as `text`, all turned the same way: a side that asks is the question, or else the longer. */
export function shorterSideAnswers(cards: Draft[], warnings: Warning[]): Draft[] {
  if (cards.length === 0) return cards;
  const sides = cards.map(({ text = '', answer = '' }) => [plainText(text), plainText(answer)] as const);
  const asking = sum(sides.map(([front, back]) => Number(asks(front)) - Number(asks(back))));
  const longer = sum(sides.map(([front, back]) => Math.sign(front.length - back.length)));
  const byAsking = Math.abs(asking) >= cards.length / 2;
  const turned = (byAsking ? asking : longer) < 0;
  const why = byAsking ? words.answerByAsking : words.answerByLength;
  warnings.push({ message: why({ turned: turned ? 'yes' : 'no' }) });
  return turned ? cards.map((card) => ({ ...card, text: card.answer, answer: card.text })) : cards;
}
