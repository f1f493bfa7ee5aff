import * as z from 'zod';
import { LIMITS } from '../core/limits.ts';
import { saying } from '../core/parse.ts';
import words from '../messages/en/server/fields.ts';

export const PACK_FORMAT = 'primetime-pack/1';

const text = z.string().trim().min(1).max(LIMITS.questionLength);

export const mediaSchema = z.object({
  kind: z.enum(['image', 'audio', 'video']),
  url: z
    .string()
    .max(2000)
    .regex(/^(https:\/\/\S+|\/media\/[\w.]+)$/, saying(words.mediaUrl())),
  alt: z.string().max(LIMITS.questionLength).optional(),
  seconds: z.number().min(0).max(3600).optional().describe("A clip's length. The answer clock starts after it."),
});

export const questionSchema = z
  .object({
    text,
    answer: text,
    category: z.string().trim().max(200).optional(),
    difficulty: z.int().min(1).max(5).optional(),
    accept: z.array(text).max(50).optional().describe('Other right answers.'),
    decoys: z.array(text).max(25).optional().describe('Wrong answers, for games that need choices.'),
    choices: z.array(text).min(2).max(26).optional().describe('Written as multiple choice. Includes the answer.'),
    round: z.union([z.int().min(1).max(2), z.literal('final')]).optional(),
    value: z.int().min(0).max(1_000_000).optional(),
    exact: z.boolean().optional().describe('Forgive only case and spaces.'),
    tolerance: z
      .union([z.number().min(0), z.string().regex(/^\d{1,3}(\.\d{1,6})?%$/)], saying(words.tolerance()))
      .optional()
      .describe('How far from a numeric answer a response may be: an amount in its unit, or a share such as "2%".'),
    note: z.string().trim().max(LIMITS.questionLength).optional().describe('Shown with the answer.'),
    media: mediaSchema.optional(),
  })
  .refine(({ choices, answer }) => !choices || choices.includes(answer), {
    path: ['choices'],
    ...saying(words.choices()),
  });

export const packSchema = z.object({
  format: z.literal(PACK_FORMAT).default(PACK_FORMAT),
  title: z.string().trim().min(1).max(200),
  language: z.string().max(35).optional(),
  questions: z.array(questionSchema).max(LIMITS.packQuestions),
});

export type Media = z.output<typeof mediaSchema>;
export type Question = z.output<typeof questionSchema>;
export type Pack = z.output<typeof packSchema>;
