import * as z from 'zod';
import { isSame } from '../../core/lists.ts';
import { onDemand } from '../../core/on-demand.ts';
import { refuse } from '../../core/problem.ts';
import { type Random, shuffled } from '../../core/random.ts';
import words from '../../messages/en/server/kinds.ts';
import { answerFrom } from './in-words.ts';
import type { Kind, Posed } from './kind.ts';
import { lettered } from './letters.ts';
import { choicesCalled, distinctTexts, lettersOf, pickedIn, replyOf } from './replies.ts';

/** Any order but the one that they are in. */
function disordered(texts: readonly string[], random: Random): string[] {
  const mixed = shuffled(random, texts);
  return isSame(mixed, texts) ? [...texts.slice(1), ...texts.slice(0, 1)] : mixed;
}

function rightOrder({ key, choices }: Posed): string[] {
  return lettersOf(choicesCalled(key.choices, choices));
}

/** The choices are written in their right order, and a reply must put all of them back in it. */
export const order: Kind = {
  schema: onDemand(() => z.object({ choices: distinctTexts() })),
  answerOf: ({ answer, choices = [] }) => answer ?? answerFrom(choices),
  offer: ({ choices = [] }, { random }) => lettered(disordered(choices, random)),

  mark(posed, given) {
    const wanted = rightOrder(posed);
    const picked = pickedIn(given, posed.choices);
    if (picked.length < wanted.length) refuse('invalid_move', words.orderAll({ count: wanted.length }));
    return { ...replyOf(picked), right: isSame(lettersOf(picked), wanted) };
  },

  solution: (posed) => ({ letters: rightOrder(posed) }),

  botReply(posed, { knows, random }) {
    const wanted = rightOrder(posed);
    return { choices: knows ? wanted : disordered(wanted, random) };
  },
};
