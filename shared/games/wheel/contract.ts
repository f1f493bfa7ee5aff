import * as z from 'zod';
import { action } from '../../core/action.ts';
import { classOptions, seconds } from '../../room/play/options.ts';
import { quizActions } from '../quiz/actions.ts';

export const wheelOptions = z.strictObject({
  answerSeconds: seconds(20),
  spins: z.int().min(1).max(100).default(50),
  dailyDoubles: z.enum(['wager', 'off']).default('wager'),
  answering: z.enum(['turns', 'everyone']).default('turns'),
  ...classOptions,
});

export const wheelActions = {
  ...quizActions,
  spin: action('spin', 'Spin the wheel', {}),
  redeem: action('spin', 'Spend a free-turn token, or keep it', { use: z.boolean() }),
};

export type WheelOptions = z.output<typeof wheelOptions>;
