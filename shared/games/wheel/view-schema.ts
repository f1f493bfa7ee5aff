import * as z from 'zod';
import { boardViewSchema, quizViewFields, wagerViewSchema } from '../quiz/view-schema.ts';
import { SPECIAL_SECTORS } from './sectors.ts';

const sectorSchema = z.object({ kind: z.enum(['category', ...SPECIAL_SECTORS]), category: z.int().optional() });

export const wheelViewSchema = z.lazy(() =>
  z.object({
    kind: z.literal('wheel'),
    phase: z.enum(['spin', 'choose', 'vote', 'wager', 'answer', 'redeem', 'over']),
    round: z.int(),
    spinsLeft: z.int(),
    board: boardViewSchema,
    wager: wagerViewSchema.nullable(),
    wheel: z.array(sectorSchema),
    landed: z.int().nullable().describe("The sector of the round's last spin."),
    tokens: z.record(z.string(), z.int()),
    roundScores: z.record(z.string(), z.array(z.number())),
    ...quizViewFields,
  }),
);

export type Sector = z.output<typeof sectorSchema>;
export type WheelView = z.output<typeof wheelViewSchema>;
