import * as z from 'zod';
import { LIMITS } from '../../core/limits.ts';
import { saying } from '../../core/parse.ts';
import { isBlank, responseFields } from '../../games/common/contract.ts';
import { SPELLINGS } from '../../judge/contract/key.ts';
import words from '../../messages/en/server/fields.ts';
import { packSchema, writtenPackSchema } from '../../questions/schema.ts';
import { nameOfAtMost } from '../../room/seats/name.ts';

// Every Lambda loads the route table, so each of these is built only when it is first used.

const id = z.string().max(100);
const name = z.lazy(() => nameOfAtMost(LIMITS.fullNameLength));
const due = z.int().min(0).max(8.64e15).nullish().describe('In milliseconds since 1970. Later work is marked late.');

export const nameRequest = z.lazy(() => z.strictObject({ name }));

export const lessonRequest = z.lazy(() =>
  z.strictObject({ minutes: z.int().min(1).max(LIMITS.lessonMinutes).default(60) }),
);

export const pupilsRequest = z.lazy(() => z.strictObject({ pupils: z.array(name).describe('No two alike.') }));

export const newClassRequest = z.lazy(() => z.strictObject({ name, pupils: z.array(name).default([]) }));

export const passesRequest = z.lazy(() =>
  z.strictObject({ pupils: z.array(id).max(LIMITS.pupils).optional().describe('Their ids. By default, everyone.') }),
);

export const homeworkRequest = z.lazy(() =>
  z
    .strictObject({
      pack: z.union([id, writtenPackSchema]).optional().describe("A whole pack, or a pack's id."),
      missed: id
        .optional()
        .describe(
          "In place of `pack`, a column's id. Each pupil gets what they missed, or all of it if they were away, asked as it was then.",
        ),
      title: packSchema.shape.title.optional().describe("By default the pack's."),
      due,
      count: z.int().min(1).optional().describe("Take only this many of the pack's questions, at random."),
      offerDecoys: z.boolean().default(false).describe('Ask a question that has decoys as multiple choice.'),
      spelling: z.enum(SPELLINGS).default('usual'),
    })
    .refine(({ pack, missed }) => (pack === undefined) !== (missed === undefined), saying(words.packOrMissed())),
);

export const columnRequest = z.lazy(() => z.strictObject({ title: packSchema.shape.title.optional(), due }));

export const rulingRequest = z.lazy(() =>
  z.strictObject({
    question: z.int().min(0).describe("Its place in the column's `questions`, from 0."),
    response: z.string().max(LIMITS.questionLength),
    right: z.boolean(),
  }),
);

export const matchRequest = z.lazy(() =>
  z.strictObject({
    player: id.describe("One of the column's `players`."),
    pupil: id.nullable().describe('Null if the player was nobody in the class.'),
  }),
);

export const homeworkAnswerRequest = z.lazy(() =>
  z
    .strictObject({
      question: z.string().max(40).describe('The id of the question that is due.'),
      ...responseFields,
      pass: z.boolean().optional().describe('Give up, which counts as wrong, and be shown the answer.'),
    })
    .refine((answer) => answer.pass || !isBlank(answer), saying(words.response())),
);

export const gradebookQuery = z.lazy(() => z.object({ format: z.enum(['json', 'csv', 'xlsx']).default('json') }));

export type HomeworkRequest = z.output<typeof homeworkRequest>;
export type HomeworkAnswer = z.output<typeof homeworkAnswerRequest>;
export type Ruling = z.output<typeof rulingRequest>;
