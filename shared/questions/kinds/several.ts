import * as z from 'zod';
import { isSame } from '../../core/lists.ts';
import { onDemand } from '../../core/on-demand.ts';
import { saying } from '../../core/parse.ts';
import { pick } from '../../core/random.ts';
import fieldWords from '../../messages/en/server/fields.ts';
import { answerOfSeveral } from './in-words.ts';
import type { Kind, Posed } from './kind.ts';
import { letterChoices } from './letters.ts';
import { choicesCalled, distinctTexts, lettersOf, pickedIn, replyOf } from './replies.ts';

function rightLetters({ key, choices }: Posed): string[] {
  return lettersOf(choicesCalled(key.answers, choices)).sort();
}

/** More than one choice is right, and a reply must have all of those and no other. */
export const several: Kind = {
  schema: onDemand(() =>
    z
      .object({ choices: distinctTexts(), answers: distinctTexts() })
      .refine(({ answers }) => answers.length > 1, { path: ['answers'], ...saying(fieldWords.severalAnswers()) })
      .refine(({ choices, answers }) => answers.every((answer) => choices.includes(answer)), {
        path: ['answers'],
        ...saying(fieldWords.amongChoices()),
      }),
  ),
  answerOf: answerOfSeveral,
  offer: (question, { random }) => letterChoices(question, question.choices ?? [], random),

  mark(posed, given) {
    const picked = pickedIn(given, posed.choices);
    // Whichever was tapped first, the same choices make the same words.
    const asWritten = choicesCalled(posed.key.choices, picked);
    return { ...replyOf(asWritten), right: isSame(lettersOf(picked).sort(), rightLetters(posed)) };
  },

  solution: (posed) => ({ letters: rightLetters(posed) }),

  botReply(posed, { knows, random }) {
    const wanted = rightLetters(posed);
    if (knows) return { choices: wanted };
    const slip = pick(random, lettersOf(posed.choices ?? []));
    return { choices: wanted.includes(slip) ? wanted.filter((letter) => letter !== slip) : [...wanted, slip] };
  },
};
