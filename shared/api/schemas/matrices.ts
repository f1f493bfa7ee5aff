import * as z from 'zod';
import { treeListSchema, treeSummarySchema } from './trees.ts';

const listed = treeListSchema.shape.trees.element.extend({
  own: z.boolean().describe('The caller may change it.'),
});

export const matrixListSchema = z.object({ matrices: z.array(listed) });

export const newMatrixSchema = z.object({
  id: z.string(),
  warnings: z.array(z.string()).describe('What was guessed, merged or left out.'),
});

export const matrixSummarySchema = treeSummarySchema.extend({
  own: listed.shape.own,
  questions: z.int(),
  lessons: z.int().describe('How many of its things players have taught it, or taught it more about.'),
});

const thingSchema = z.object({
  id: z.string().describe('It changes when the thing is renamed.'),
  name: z.string(),
  taught: z.boolean().describe('Players taught it. The matrix did not come with it.'),
  games: z.int().describe('How many games it has learned from.'),
  at: z.number().nullable().describe('When the latest of them was played.'),
});

export const thingListSchema = z.object({
  things: z.array(thingSchema),
  total: z.int(),
  exact: z.boolean().describe('The search is a name of the first thing, so teaching it adds nothing new.'),
});

const rating = z.number().nullable();

export const thingPageSchema = thingSchema.extend({
  cells: z
    .array(
      z.object({
        question: z.string(),
        given: rating.describe('What the matrix came with, from 0 to 1, or null for a blank.'),
        said: rating.describe("The average of the players' replies."),
        replies: z.int(),
        now: rating.describe('The two blended.'),
      }),
    )
    .describe('One for each question, in order.'),
});

export type MatrixList = z.output<typeof matrixListSchema>;
export type NewMatrix = z.output<typeof newMatrixSchema>;
export type MatrixSummary = z.output<typeof matrixSummarySchema>;
export type ThingView = z.output<typeof thingSchema>;
export type ThingList = z.output<typeof thingListSchema>;
export type ThingPage = z.output<typeof thingPageSchema>;
