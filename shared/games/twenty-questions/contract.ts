import * as z from 'zod';
import { action } from '../../core/action.ts';
import { LIMITS } from '../../core/limits.ts';
import { saying } from '../../core/parse.ts';
import words from '../../messages/en/server/fields.ts';
import type { Game } from '../../room/play/game.ts';
import { commonActions } from '../common/contract.ts';
import { ANSWERS } from './matrix.ts';
import { NOT_LEARNED } from './tree.ts';

export const sideSchema = z.enum(['yes', 'no']);

export const treeTextSchema = z
  .string()
  .trim()
  .min(1)
  .max(LIMITS.treeTextLength)
  .refine((text) => !/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u.test(text), saying(words.oneLine()));

const idSchema = z.string().min(1).max(100);

const twentyQuestionsOptions = z.strictObject({
  tree: idSchema.default('starter'),
  matrix: idSchema.optional().describe('Plays from this matrix, and not from the tree. `everyday` is built in.'),
});

const replySchema = z.enum([...ANSWERS, 'back']);

/** A tree takes fewer replies than a matrix, and needs more in a lesson. */
export const TREE_BODIES = {
  'tree-guess': z.object({ reply: z.enum(['yes', 'no', 'unsure', 'back']) }),
  teach: z.object({ thing: treeTextSchema, question: treeTextSchema, reply: sideSchema }),
};

const twentyQuestionsActions = {
  'tree-guess': action('tree-guess', "Reply to the computer's question or guess", {
    reply: replySchema.describe('A guess takes `yes`, `no` or `back`. Only a matrix takes the two with `probably`.'),
  }),
  hint: action('tree-guess', 'Ask for a thing from each side of the question', {}),
  teach: action('tree-guess', 'Teach the computer the thing', {
    thing: treeTextSchema,
    question: treeTextSchema.optional().describe('A tree needs a question that tells the thing from the guess.'),
    reply: sideSchema.optional().describe("A tree needs that question's answer for the thing."),
  }),
  pass: commonActions.pass,
  guess: {
    ...action('tree-guess', 'Race the computer to the thing, in a game with a matrix. Any `step` will do', {
      thing: treeTextSchema,
    }),
    anyStep: true as const,
  },
  confirm: action('tree-guess', "Say whether another player's guess is right", {
    guess: z.int().min(0).describe('The `id` of the earliest guess that is waiting.'),
    right: z.boolean(),
  }),
};

const guesserViewSchema = z.lazy(() => {
  const answer = z.enum(ANSWERS);
  const suspects = z.int().describe('How many equally likely things would leave the computer in as much doubt.');
  const turn = z.object({
    kind: z.enum(['question', 'guess']),
    prompt: z.string(),
    reply: answer,
    suspects,
    favourite: z.string().nullable().describe('Once the game is over: what it then suspected most, if anything.'),
  });
  const guess = z.object({
    id: z.int(),
    player: z.string(),
    text: z.string(),
    right: z.boolean().nullable().describe('Null until the thinker has said.'),
  });
  const disagreement = z.object({
    turn: z.int().describe('Its place in `turns`, from 0.'),
    question: z.string(),
    said: answer,
    expected: answer,
  });
  return z.object({
    thinker: z.string().describe('The player who has the thing in mind.'),
    topic: z.string().nullable().describe("The matrix's title, unless it is a built-in one."),
    certainty: z.number().describe('The chance that the computer gives its likeliest thing, from 0 to 1.'),
    suspects,
    turns: z.array(turn).describe('Those that have been answered, each with how things stood before its reply.'),
    guesses: z.array(guess).describe("The other players', in the order sent."),
    due: guess.nullable().describe('The one that the thinker has to rule on next.'),
    guessesLeft: z.record(z.string(), z.int()).describe('For each of the other players, by id.'),
    offered: z.array(z.string()).describe('After a loss: the things that it would have guessed next.'),
    disagreements: z.array(disagreement).describe('Once a thing that it knew is named: the replies that surprised it.'),
  });
});

const twentyQuestionsViewSchema = z.lazy(() =>
  z.object({
    kind: z.literal('twenty-questions'),
    phase: z.enum(['ask', 'guess', 'teach', 'over']),
    prompt: z.string().describe('The question, or the thing guessed.'),
    asked: z.int().describe('How many questions have been answered.'),
    hint: z.object({ yes: z.string(), no: z.string() }).nullable(),
    record: z.object({ wins: z.int(), losses: z.int() }).describe("The computer's, with this tree or matrix."),
    canGoBack: z.boolean(),
    thing: z
      .string()
      .nullable()
      .describe('What the player has said it was. If play goes on, the tree changed here meanwhile.'),
    lesson: z
      .object({ question: z.string(), reply: z.enum(['yes', 'no']) })
      .nullable()
      .describe('The question that the tree has learned, and its answer for the thing.'),
    outcome: z.enum(['guessed', 'stumped', 'learned', 'knew']).nullable(),
    astray: z
      .object({ question: z.string(), said: z.enum(['yes', 'no', 'unsure']), expected: z.enum(['yes', 'no']) })
      .nullable()
      .describe("If the tree knew the thing: the question at which the player's reply led away from it."),
    notLearned: z
      .enum(NOT_LEARNED)
      .nullable()
      .describe('Why it takes no lesson. It is `full` of things, or has had `enough` lessons from players.'),
    guesser: guesserViewSchema.optional().describe('In a game with a matrix.'),
  }),
);

/** What the game with a tree and the game with a matrix share. */
export const CONTRACT = {
  kind: 'twenty-questions',
  options: twentyQuestionsOptions,
  actions: twentyQuestionsActions,
  viewSchema: twentyQuestionsViewSchema,
} as const;

export type TwentyQuestions<State> = Game<
  State,
  TwentyQuestionsOptions,
  TwentyQuestionsView,
  typeof twentyQuestionsActions
>;
export type GuesserView = z.output<typeof guesserViewSchema>;
export type ThinkersReply = z.output<typeof replySchema>;
export type TwentyQuestionsOptions = z.output<typeof twentyQuestionsOptions>;
export type TwentyQuestionsView = z.output<typeof twentyQuestionsViewSchema>;
