import * as z from 'zod';
import { action } from '../../core/action.ts';
import { classOptions, seconds } from '../../room/play/options.ts';
import { quizActions } from '../quiz/actions.ts';

const ALONE_SECONDS = 5;
const TOGETHER_SECONDS = 20;

export const jeopardyOptions = z
  .strictObject({
    answerSeconds: seconds(0)
      .unwrap()
      .optional()
      .describe(`By default ${ALONE_SECONDS}, or ${TOGETHER_SECONDS} when everyone answers.`),
    typingSeconds: seconds(15),
    roundSeconds: seconds(300),
    finalSeconds: seconds(0),
    dailyDoubles: z.enum(['double', 'wager', 'off']).default('double'),
    answering: z.enum(['turns', 'everyone', 'buzzer']).default('turns'),
    ...classOptions,
  })
  .transform((options) => ({
    ...options,
    answerSeconds: options.answerSeconds ?? (options.answering === 'everyone' ? TOGETHER_SECONDS : ALONE_SECONDS),
  }));

export const jeopardyActions = {
  ...quizActions,
  buzz: action('answer', 'Buzz in, or start to answer and get the typing clock', {
    reactionMs: z.number().optional().describe('From `game.buzzOpensAt` to the press, as the device measured it.'),
  }),
};

export type JeopardyOptions = z.output<typeof jeopardyOptions>;
