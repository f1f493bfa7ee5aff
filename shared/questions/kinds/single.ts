import * as z from 'zod';
import { onDemand } from '../../core/on-demand.ts';
import { saying } from '../../core/parse.ts';
import { refuse } from '../../core/problem.ts';
import { pick } from '../../core/random.ts';
import { judge } from '../../judge/judge.ts';
import fieldWords from '../../messages/en/server/fields.ts';
import words from '../../messages/en/server/kinds.ts';
import { listOf } from '../../messages/lists.ts';
import type { Choice, Given, Kind, Mark, Markable } from './kind.ts';
import { letterChoices } from './letters.ts';
import { ownChoices } from './own-choices.ts';
import { typedIn } from './replies.ts';

const MOST_OFFERED = 6;

function markChoice({ answer, accept }: Markable, choices: readonly Choice[], { text, choice }: Given): Mark {
  const chosen = choices.find((one) => one.letter === choice?.trim().toUpperCase() || one.text === text);
  if (!chosen) refuse('invalid_move', words.chooseOne({ letters: listOf(choices.map(({ letter }) => letter)) }));
  return { response: chosen.text, right: chosen.text === answer || Boolean(accept?.includes(chosen.text)) };
}

function markTyped(key: Markable, given: Given): Mark {
  const response = typedIn(given);
  const { right, reason, near, plain } = judge(key, response);
  return { response, right, ...(!plain && { reason }), ...(near && { near }) };
}

/** One answer, typed or picked from choices. It is the kind of a question that names none. */
export const single: Kind = {
  schema: onDemand(() =>
    z
      .object({ answer: z.string(), choices: z.array(z.string()).optional() })
      .refine(({ choices, answer }) => !choices || choices.includes(answer), {
        path: ['choices'],
        ...saying(fieldWords.choices()),
      }),
  ),

  offer(question, { offerDecoys, random }) {
    if (question.choices) return letterChoices(question, question.choices, random);
    const choices = offerDecoys ? ownChoices(question).slice(0, MOST_OFFERED) : [];
    return choices.length > 1 ? letterChoices(question, choices, random) : null;
  },

  mark: ({ key, choices }, given) => (choices ? markChoice(key, choices, given) : markTyped(key, given)),
  isDebatable: true,

  botReply({ key, choices }, { knows, lastAnswer, random }) {
    const others = choices?.map(({ text }) => text).filter((text) => text !== key.answer);
    const decoys = key.decoys?.length ? key.decoys : [lastAnswer ?? []].flat();
    const wrong = (): string[] => others ?? decoys.filter((text) => !judge(key, text).right);
    const texts = knows || others?.length === 0 ? [key.answer] : wrong();
    return texts.length > 0 ? { text: pick(random, texts) } : undefined;
  },
};
