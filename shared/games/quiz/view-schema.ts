import * as z from 'zod';
import { lastViewSchema, questionViewSchema } from '../../room/views/question-schema.ts';

export const boardViewSchema = z.array(
  z.object({ category: z.string(), cards: z.array(z.object({ value: z.number(), used: z.boolean() })) }),
);

export const wagerViewSchema = z.object({ category: z.string(), min: z.int(), max: z.int() });

/** Fields that every quiz game's view has. */
export const quizViewFields = {
  question: questionViewSchema.nullable(),
  last: lastViewSchema.nullable(),
};

export type BoardView = z.output<typeof boardViewSchema>;
export type WagerView = z.output<typeof wagerViewSchema>;
