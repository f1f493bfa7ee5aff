import * as z from 'zod';
import { action } from '../../core/action.ts';
import { sideSchema, treeTextSchema } from '../../formats/trees/schema.ts';
import { quizActions } from '../quiz/actions.ts';

export const twentyQuestionsOptions = z.strictObject({ tree: z.string().min(1).max(100).default('starter') });

const replySchema = z.enum(['yes', 'no', 'unsure', 'back']);

export const twentyQuestionsActions = {
  'tree-guess': action('tree-guess', "Reply to the computer's question or guess", { reply: replySchema }),
  hint: action('tree-guess', 'Ask for a thing from each side of the question', {}),
  teach: action('tree-guess', 'Teach the computer the thing', {
    thing: treeTextSchema,
    question: treeTextSchema.describe('A question that tells the thing from the guess.'),
    reply: sideSchema.describe("The question's answer for the thing."),
  }),
  pass: quizActions.pass,
};

export type TreeReply = z.output<typeof replySchema>;
export type TwentyQuestionsOptions = z.output<typeof twentyQuestionsOptions>;
