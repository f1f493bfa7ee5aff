import * as z from 'zod';
import { LIMITS } from '../../core/limits.ts';
import { saying } from '../../core/parse.ts';
import { treeTextSchema } from '../../games/twenty-questions/contract.ts';
import type { Knowledge, KnownThing } from '../../games/twenty-questions/knowledge.ts';
import { BLANK, YES } from '../../games/twenty-questions/matrix.ts';
import { thingKey } from '../../games/twenty-questions/things.ts';
import words from '../../messages/en/server/formats/matrices.ts';
import { countSchema, timeSchema, treeBackupSchema } from './schema.ts';

// A restore stores what passes this schema, so it checks all that the guesser takes for granted.

function fits({ cells, learned }: KnownThing, width: number): boolean {
  const rows = [cells, learned?.likely].flatMap((row) => (row ? [row] : []));
  const heard = Object.entries(learned?.heard ?? {});
  return (
    rows.length > 0 &&
    rows.every(({ length }) => length === width) &&
    heard.every(([question, [total, replies]]) => Number(question) < width && total <= YES * replies)
  );
}

function isSound({ questions, things }: Knowledge): boolean {
  return (
    things.some(({ cells }) => cells) &&
    things.every((thing) => fits(thing, questions.length)) &&
    new Set(things.map(({ name }) => thingKey(name))).size === things.length
  );
}

export const matrixBackupSchema = z.lazy(() => {
  const row = z.array(z.int().min(0).max(BLANK)).describe(`For each question, a percentage, or ${BLANK} for a blank.`);
  const learned = z.object({
    games: countSchema.min(1),
    at: timeSchema,
    heard: z
      .record(z.string().regex(/^\d+$/), z.tuple([countSchema, countSchema.min(1)]))
      .describe("By a question's place from 0: the sum of the players' replies as percentages, and their number."),
    likely: row.optional(),
  });
  const thing = z.object({ name: treeTextSchema, cells: row.optional(), learned: learned.optional() });
  const knowledge = z.object({
    questions: z.array(treeTextSchema).min(1).max(LIMITS.matrixQuestions),
    things: z.array(thing).max(LIMITS.matrixThings).describe('One that players taught has no `cells`.'),
  });
  return treeBackupSchema
    .omit({ file: true, lessons: true })
    .extend({ knowledge: knowledge.refine(isSound, saying(words.misfit())) });
});

export type MatrixBackup = z.output<typeof matrixBackupSchema>;
