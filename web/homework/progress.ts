import words from '../../shared/messages/en/site/sitting.ts';
import type { Turn } from '../../shared/school/contract/replies.ts';

/**
 * How far a pupil has got, given the turn whose question is on the screen and how things stand now. Half of a question's
 * share is for answering it and half for getting it right, so that a wrong answer moves the bar too and none moves it back.
 */
export function progressOf(shown: Turn, { asked, done, total }: Turn): { text: string; share: number } {
  const text = shown.question?.again
    ? words.toPutRight({ count: total - done })
    : words.progress({ number: shown.asked + 1, total });
  return { text, share: (asked + done) / (2 * total) };
}
