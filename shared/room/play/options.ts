import * as z from 'zod';
import { LIMITS } from '../../core/limits.ts';
import { saying } from '../../core/parse.ts';
import { SPELLINGS } from '../../judge/contract/key.ts';
import words from '../../messages/en/server/fields.ts';
import type { Rules } from '../state/rules.ts';

/** A clock's length. 0 means no clock. */
export function seconds(byDefault: number): z.ZodDefault<z.ZodNumber> {
  return z.number().min(0).max(3600).default(byDefault);
}

/** A clock whose default is filled in once all the options are known, since a game that is answered aloud has none. */
export function secondsUnlessAloud(usual: number): z.ZodOptional<z.ZodNumber> {
  return seconds(usual).unwrap().optional().meta({ default: usual, description: 'Under `aloud` the default is 0.' });
}

/** The options of every quiz game. The room applies them, so a game need only say how it may be answered. */
export const classOptions = {
  penalties: z.boolean().default(true).describe('Whether a wrong answer that was not wagered costs points.'),
  teams: z
    .int()
    .min(0)
    .max(LIMITS.teams)
    .refine((count) => count !== 1, saying(words.teams({ most: LIMITS.teams })))
    .default(0),
  judging: z.enum(['auto', 'host']).default('auto'),
  spelling: z.enum(SPELLINGS).default('usual').describe('`lenient` also takes what a young child writes by ear.'),
  playAlongSeconds: z.number().min(0).max(300).default(0).describe('Above 0, the room is open to an audience.'),
  minutes: z.number().min(0).max(600).default(0).describe('Above 0, the game plans to be over within this time.'),
};

/** The options of a game that asks questions with or without choices. */
export const choiceOptions = {
  offerDecoys: z
    .boolean()
    .default(false)
    .describe('A question with `decoys` and no `choices` is asked as multiple choice.'),
};

/** The options of a game that the host can present. */
export const presentedOptions = {
  pace: z
    .enum(['players', 'host'])
    .default('players')
    .describe("At the host's pace a closed question stays up until `next`."),
  showStandings: z.boolean().default(false).describe('In a presented game, the standings follow every reveal.'),
};

/** Answers that are given aloud need the host to set the pace. */
export function withPresenter<Options extends Pick<Rules, 'answering' | 'pace'>>(options: Options): Options {
  return options.answering === 'aloud' ? { ...options, pace: 'host' } : options;
}
