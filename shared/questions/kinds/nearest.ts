import * as z from 'zod';
import { onDemand } from '../../core/on-demand.ts';
import { saying } from '../../core/parse.ts';
import { refuse } from '../../core/problem.ts';
import { isAmount } from '../../judge/quantities/amount.ts';
import { readGuess, unitOf } from '../../judge/quantities/guess.ts';
import { isWithin, reachOf } from '../../judge/quantities/tolerance.ts';
import { dependsOnLanguage } from '../../judge/text/figures.ts';
import { readLanguage } from '../../judge/words/language.ts';
import fieldWords from '../../messages/en/server/fields.ts';
import words from '../../messages/en/server/kinds.ts';
import { USUAL_TOLERANCE, YEAR } from './guesses.ts';
import type { BotsMind, Kind, Markable } from './kind.ts';
import { typedIn } from './replies.ts';

/** How far off a bot is, as shares of what a lone guess may be. */
const BOT_MISS = { knowing: [0, 0.6], guessing: [1.5, 5] } as const;
/** A tenth of a year's number is two centuries, and no person is that far out. */
const YEARS_A_BOT_IS_OUT = 4;

function targetOf(key: Markable): number {
  return readGuess(key, key.answer) ?? 0;
}

/** Nobody guesses at a large whole number to three decimal places, so "1,500" and "1.500" are both 1500. */
function withoutThousandsMark(response: string, key: Markable, target: number): string {
  const [, figures = '', unit = ''] = /^([\d.,]*) ?(.*)$/.exec(response) ?? [];
  const isLargeAndWhole = Number.isInteger(target) && Math.abs(target) >= 100;
  if (!isLargeAndWhole || !dependsOnLanguage(figures)) return response;
  return unit === '' || unit === unitOf(key) ? response.replace(/[.,]/, '') : response;
}

function botsGuess(key: Markable, { knows, random }: BotsMind): string {
  const target = targetOf(key);
  const isYear = YEAR.test(key.answer);
  const [least, most] = BOT_MISS[knows ? 'knowing' : 'guessing'];
  const miss =
    (isYear ? YEARS_A_BOT_IS_OUT : reachOf(key.tolerance ?? USUAL_TOLERANCE, target) || 1) *
    (least + random() * (most - least));
  const sign = Math.sign(random() - 0.5);
  const guess = Number.isInteger(target) ? target + sign * Math[knows ? 'floor' : 'ceil'](miss) : target + sign * miss;
  const digits = Number.isInteger(guess) ? {} : { maximumSignificantDigits: 3 };
  return guess.toLocaleString(readLanguage(key.language).locale, { ...digits, useGrouping: false });
}

/** The answer is a number, and the nearest guess wins. */
export const nearest: Kind = {
  schema: onDemand(() =>
    z.object({
      answer: z.string().refine(isAmount, saying(fieldWords.amount())),
      choices: z.undefined(saying(fieldWords.nearestChoices())).optional(),
    }),
  ),
  offer: () => null,
  unitOf,

  mark({ key }, given) {
    const response = typedIn(given);
    const target = targetOf(key);
    const guess =
      readGuess(key, withoutThousandsMark(response, key, target)) ?? refuse('invalid_move', words.needsNumber());
    const right = isWithin(key.tolerance ?? USUAL_TOLERANCE, target, guess);
    const reason = right ? words.nearEnough() : words.tooFar();
    return { response, figure: { guess }, right, ...(guess !== target && { reason }) };
  },

  rank(key, own, all) {
    const target = targetOf(key);
    const least = Math.min(...all.map(({ guess = Infinity }) => Math.abs(guess - target)));
    const right = isWithin(least, target, own.guess ?? Infinity);
    return { right, reason: right ? words.nearest() : words.outdone() };
  },

  solution: ({ key }) => ({ guess: targetOf(key) }),
  botReply: ({ key }, bot) => ({ text: botsGuess(key, bot) }),
};
