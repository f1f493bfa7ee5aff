import * as z from 'zod';
import { action } from '../../core/action.ts';
import { classOptions, seconds } from '../../room/play/options.ts';
import { quizActions } from '../quiz/actions.ts';

export const millionaireOptions = z.strictObject({
  answerSeconds: seconds(0),
  ladder: z.enum(['kbc', 'us', 'uk']).default('kbc'),
  answering: z.enum(['turns']).default('turns'),
  ...classOptions,
});

export const LIFELINES = ['fifty-fifty', 'flip', 'audience'] as const;

export const millionaireActions = {
  answer: quizActions.answer,
  lifeline: action('answer', 'Use a lifeline', { name: z.enum(LIFELINES) }),
  quit: action('answer', 'Leave the hot seat with the winnings', {}),
};

export type Lifeline = (typeof LIFELINES)[number];
export type MillionaireOptions = z.output<typeof millionaireOptions>;
