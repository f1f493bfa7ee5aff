import * as z from 'zod';
import { action } from '../../core/action.ts';
import { LIMITS } from '../../core/limits.ts';
import { saying } from '../../core/parse.ts';
import words from '../../messages/en/server/fields.ts';
import { quizActions } from '../quiz/actions.ts';

export const sideSchema = z.enum(['yes', 'no']);

export const treeTextSchema = z
  .string()
  .trim()
  .min(1)
  .max(LIMITS.treeTextLength)
  .refine((text) => !/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u.test(text), saying(words.oneLine()));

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
