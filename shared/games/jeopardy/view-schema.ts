import * as z from 'zod';
import { resultViewSchema } from '../../room/views/question-schema.ts';
import { boardViewSchema, quizViewFields, wagerViewSchema } from '../quiz/view-schema.ts';

export const jeopardyViewSchema = z.lazy(() =>
  z.object({
    kind: z.literal('jeopardy'),
    phase: z.enum(['choose', 'wager', 'buzz', 'answer', 'final-wager', 'final-answer', 'over']),
    round: z.union([z.int(), z.literal('final')]),
    roundDeadline: z.number().nullable(),
    buzzOpensAt: z.number().nullable(),
    board: boardViewSchema,
    picked: z.object({ category: z.int(), card: z.int() }).nullable().describe('The card in play.'),
    tried: z.array(resultViewSchema).describe('Who has missed the open question so far.'),
    wager: wagerViewSchema.nullable(),
    finalCategory: z.string().nullable(),
    finalLimits: z.record(z.string(), z.int()).nullable().describe('The most that each player may wager in Final.'),
    ...quizViewFields,
  }),
);

export type JeopardyView = z.output<typeof jeopardyViewSchema>;
