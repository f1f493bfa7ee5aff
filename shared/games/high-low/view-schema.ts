import * as z from 'zod';
import { callSchema } from './contract.ts';

export const highLowViewSchema = z.lazy(() =>
  z.object({
    kind: z.literal('high-low'),
    phase: z.enum(['draw', 'call', 'over']),
    left: z.string().nullable(),
    right: z.string().nullable(),
    higher: z.enum(['left', 'right']).nullable(),
    points: z.object({ left: z.int(), right: z.int() }),
    sides: z
      .object({ left: z.string(), right: z.string().nullable() })
      .nullable()
      .describe('In a duel. Null is the house.'),
    drawsMade: z.int(),
    deck: z.int(),
    discards: z.int().describe('The cards on the table count as discards.'),
    odds: z.number().nullable().describe('The chance, before it was drawn, that the right card is the higher.'),
    calls: z.record(z.string(), callSchema).describe("The players' calls, once the right card is shown."),
  }),
);

export type HighLowView = z.output<typeof highLowViewSchema>;
