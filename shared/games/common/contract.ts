import * as z from 'zod';
import { action, type BodyOf } from '../../core/action.ts';
import { LIMITS } from '../../core/limits.ts';
import { lastViewSchema, questionViewSchema } from '../../room/views/question-schema.ts';

export const responseFields = {
  text: z.string().max(LIMITS.answerLength).optional(),
  choice: z.string().max(8).optional().describe('A letter, when the question has choices.'),
  choices: z.array(z.string().max(8)).max(26).optional().describe('Letters, for the kinds `order` and `several`.'),
};

export function isBlank({ text, choice, choices }: Answer): boolean {
  return (text ?? choice ?? choices) === undefined;
}

export const commonActions = {
  choose: action(
    'spin',
    'Pick a category or a card, or vote for a category',
    {
      category: z.int(),
      card: z.int().optional(),
    },
    'presenting',
  ),
  wager: action(
    'wager',
    'Make a wager',
    {
      amount: z.number(),
      player: z.string().max(40).optional().describe('Whose wager the host is entering, where answers are aloud.'),
    },
    'aloud',
  ),
  answer: action(
    'answer',
    'Answer the open question. Under host judging, no text means that it was said aloud.',
    responseFields,
  ),
  pass: action('answer', 'Decline to answer', {}),
};

export const boardViewSchema = z.array(
  z.object({ category: z.string(), cards: z.array(z.object({ value: z.number(), used: z.boolean() })) }),
);

export const afterRoundSchema = z
  .enum(['round-two', 'next-round', 'final', 'final-question', 'final-result', 'results'])
  .nullable()
  .describe('What `next-round` leads to. The last two end the game. Null once it is over.');

export const wagerViewSchema = z.object({ category: z.string(), min: z.int(), max: z.int() });

/** Fields that every quiz game's view has. */
export const commonViewFields = {
  question: questionViewSchema.nullable(),
  last: lastViewSchema.nullable(),
};

export type Choose = BodyOf<typeof commonActions.choose>;
export type Wager = BodyOf<typeof commonActions.wager>;
export type Answer = BodyOf<typeof commonActions.answer>;
export type AfterRound = NonNullable<z.output<typeof afterRoundSchema>>;
export type BoardView = z.output<typeof boardViewSchema>;
export type WagerView = z.output<typeof wagerViewSchema>;
