import * as z from 'zod';
import { action } from '../../core/action.ts';
import { seconds } from '../../room/play/options.ts';
import { CARDS, CLASSIC_WEIGHTS, HEAVIEST, MOST_DECKS, RANKS, SUITS } from './cards.ts';

export const highLowOptions = z.strictObject({
  mode: z.enum(['duel', 'predict']).default('duel'),
  draws: z.int().min(0).max(1_000_000).default(0).describe('0 is endless.'),
  decks: z.int().min(1).max(MOST_DECKS).default(1),
  aces: z.enum(['high', 'low']).default('high'),
  answerSeconds: seconds(15),
  weights: z
    .partialRecord(z.enum([...SUITS, ...RANKS, ...CARDS]), z.number().positive().max(HEAVIEST))
    .default(CLASSIC_WEIGHTS)
    .describe('By suit, rank or card. A card takes the most specific weight that names it, or else 1.'),
});

const callSchema = z.enum(['higher', 'lower']);

export const highLowActions = {
  'draw-card': action('draw-card', 'Draw', {}),
  call: action('draw-card', 'Call the right card higher or lower than the left', { call: callSchema }),
};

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

export type Call = z.output<typeof callSchema>;
export type HighLowOptions = z.output<typeof highLowOptions>;
export type HighLowView = z.output<typeof highLowViewSchema>;
