import * as z from 'zod';

export const twentyQuestionsViewSchema = z.lazy(() =>
  z.object({
    kind: z.literal('twenty-questions'),
    phase: z.enum(['ask', 'guess', 'teach', 'over']),
    prompt: z.string().describe('The question, or the thing guessed.'),
    asked: z.int().describe('How many questions have been answered.'),
    hint: z.object({ yes: z.string(), no: z.string() }).nullable(),
    record: z.object({ wins: z.int(), losses: z.int() }).describe("The computer's, with this tree."),
    canGoBack: z.boolean(),
    thing: z
      .string()
      .nullable()
      .describe('What the player has said it was. If play goes on, another room taught here first.'),
    lesson: z
      .object({ question: z.string(), reply: z.enum(['yes', 'no']) })
      .nullable()
      .describe('The question that the tree has learned, and its answer for the thing.'),
    outcome: z.enum(['guessed', 'stumped', 'learned', 'knew']).nullable(),
  }),
);

export type TwentyQuestionsView = z.output<typeof twentyQuestionsViewSchema>;
