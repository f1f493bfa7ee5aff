import * as z from 'zod';
import { AWARDS } from '../state/evening.ts';

const awardSchema = z.object({
  kind: z.enum(AWARDS),
  player: z.string(),
  amount: z.int().describe('The places climbed, for a comeback. For the others, a number of answers.'),
  category: z.string().optional().describe("A specialist's."),
});

/** A view's fields about the evening, which is all of the room's games since it last had a champion. */
export const eveningViewSchema = z.object({
  evening: z
    .array(z.object({ id: z.string(), points: z.int() }))
    .describe('The standings over all games, in seating order. The current game counts once it is over.'),
  lastPoints: z
    .record(z.string(), z.int())
    .optional()
    .describe('What the latest finished game gave each player, if the evening has had one.'),
  lineUp: z
    .array(z.object({ game: z.string(), options: z.record(z.string(), z.unknown()) }))
    .optional()
    .describe('In an evening that was planned, the shows after this one.'),
  ceremony: z
    .object({ champions: z.array(z.string()), awards: z.array(awardSchema) })
    .optional()
    .describe('Once the host has ended the evening.'),
});

export type EveningView = z.output<typeof eveningViewSchema>;
