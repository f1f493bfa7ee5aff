import * as z from 'zod';
import { quizViewFields } from '../quiz/view-schema.ts';

const lifelinesSchema = z
  .record(z.string(), z.int().nullable())
  .describe('For each lifeline, the question at which it was used, or null while it is left.');

const runSchema = z.object({
  player: z.string(),
  level: z.int().describe('The question at which it ended.'),
  winnings: z.number(),
  outcome: z.enum(['won', 'wrong', 'quit']),
  lifelines: lifelinesSchema,
});

export const millionaireViewSchema = z.lazy(() =>
  z.object({
    kind: z.literal('millionaire'),
    phase: z.enum(['answer', 'guess', 'over']),
    level: z.int(),
    ladder: z.array(z.number()),
    lifelines: lifelinesSchema,
    poll: z
      .object({ votes: z.int(), shares: z.record(z.string(), z.number()).describe('From 0 to 1, by letter.') })
      .nullable()
      .describe('How the audience had answered the open question when it was asked.'),
    runs: z.array(runSchema).describe('The finished runs, oldest first.'),
    ...quizViewFields,
  }),
);

export type Lifelines = z.output<typeof lifelinesSchema>;
export type RunView = z.output<typeof runSchema>;
export type MillionaireView = z.output<typeof millionaireViewSchema>;
