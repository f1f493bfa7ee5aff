import * as z from 'zod';
import { LIMITS } from '../../core/limits.ts';
import { range } from '../../core/lists.ts';
import { nameKey } from '../../core/name-key.ts';
import { saying } from '../../core/parse.ts';
import { SPELLINGS } from '../../judge/contract/key.ts';
import words from '../../messages/en/server/backups.ts';
import { packSchema, type Question, questionSchema } from '../../questions/schema.ts';
import { nameOfAtMost } from '../../room/seats/name.ts';
import type { Pupil, SchoolClass } from '../../school/class.ts';
import type { Column, GameSheet, Heading, HomeworkSheet, Player, Task } from '../../school/column.ts';
import { rulingRequest } from '../../school/contract/requests.ts';
import type { Review } from '../../school/history.ts';
import type { PracticeLog, Round } from '../../school/practice.ts';
import type { FirstAnswer, Work } from '../../school/work.ts';
import { countSchema as count, libraryIdSchema as id, timeSchema } from './schema.ts';

// Teachers and classes as a backup has them. A restore stores what passes these schemas, so they check all that the
// gradebook takes for granted. Every Lambda loads the route table, so each is built only when it is first used.

/** A schema for each field of a stored type and for no other, so that `tsc` fails when the two drift apart. */
type Fields<Stored> = { [Name in keyof Required<Stored>]: z.ZodType<Stored[Name]> };

/** In the year 5138, which leaves the schedule of practice room to add to a time. */
const LATEST_MS = 1e14;

const name = z.lazy(() => nameOfAtMost(LIMITS.fullNameLength));
const moment = z.lazy(() => z.number().min(0).max(LATEST_MS));

function allDiffer(values: unknown[]): boolean {
  return new Set(values).size === values.length;
}

export const teacherIdSchema = z.lazy(() => z.string().regex(/^t[\da-f]{12}$/, saying(words.badTeacherId())));

export const teacherBackupSchema = z.lazy(() =>
  z.object({
    name,
    keyHash: z
      .string()
      .regex(/^[\da-f]{64}$/, saying(words.badHash()))
      .nullable()
      .describe('Null if the key was withdrawn.'),
  }),
);

export const belongingsSchema = z.lazy(() =>
  z.object({
    teacher: teacherBackupSchema.optional().describe('The owner has none.'),
    packs: z.array(z.object({ id, title: z.string() })),
    matrices: z
      .array(z.object({ id, title: z.string() }))
      .optional()
      .describe('An earlier release has none.'),
    classes: z.array(z.object({ id, name: z.string() })),
  }),
);

function areDistinct(pupils: Pupil[]): boolean {
  return [
    pupils.map((pupil) => pupil.id),
    pupils.map((pupil) => nameKey(pupil.name)),
    pupils.map((pupil) => pupil.passHash),
  ].every(allDiffer);
}

const list = z.lazy(() => {
  const passHash = z.string().regex(/^[\w-]{16}$/, saying(words.badHash()));
  const pupil = z.object({ id, name, passHash } satisfies Fields<Omit<Pupil, 'formerHash'>>);
  return z.object({
    name,
    pupils: z.array(pupil).max(LIMITS.pupils).refine(areDistinct, saying(words.alikePupils())),
    usedAt: moment,
  } satisfies Fields<Omit<SchoolClass, 'id' | 'deleted' | 'deletedAt'>>);
});

const task: z.ZodType<Task> = z.lazy(() =>
  questionSchema.safeExtend({
    category: z.string(),
    // The teacher's rulings add to these, beyond what a pack may have.
    accept: z.array(z.string().max(LIMITS.questionLength)).optional(),
    language: packSchema.shape.language,
    offerDecoys: z.boolean(),
    spelling: z.enum(SPELLINGS).default('usual'),
  } satisfies Fields<Omit<Task, Exclude<keyof Question, 'category' | 'accept'>>>),
);

const work = z.lazy(() => {
  const answer = z.object({
    place: count,
    response: z.string().nullable(),
    right: z.boolean(),
    near: z.literal(true).optional(),
    at: moment,
  } satisfies Fields<FirstAnswer>);
  return z.object({
    places: z.array(count).optional(),
    answers: z.array(answer),
    again: z.array(count),
    tries: count,
    streak: count,
    bestStreak: count,
    receipts: z.array(z.string()),
  } satisfies Fields<Work>);
});

/** First answers come in the order of the places that were set, and only an answered question can come back. */
function fits({ places, answers, again }: Work, tasks: Task[]): boolean {
  const set = places ?? range(tasks.length);
  const answered = new Set(answers.map(({ place }) => place));
  return (
    [set, again].every(allDiffer) &&
    set.every((place) => place < tasks.length) &&
    answers.every(({ place }, index) => place === set[index]) &&
    again.every((place) => answered.has(place))
  );
}

/** A player who was erased has no name and no marks. */
function isFullyMarked({ tasks, players }: GameSheet): boolean {
  return players.every((player) => player.marks.length === (player.name === '' ? 0 : tasks.length));
}

const sheet = z.lazy(() => {
  const player = z.object({
    id: z.string(),
    name: z.string(),
    pupil: id.nullish(),
    isMended: z.literal(true).optional(),
    byPass: id.optional(),
    marks: z.string().regex(/^[01 ]*$/, saying(words.badMarks())),
  } satisfies Fields<Player>);
  const game = z.object({
    kind: z.literal('game'),
    tasks: z.array(task),
    players: z.array(player),
    version: count,
  } satisfies Fields<GameSheet>);
  const homework = z.object({
    kind: z.literal('homework'),
    tasks: z.array(task).max(LIMITS.homeworkQuestions),
    salt: z.string(),
  } satisfies Fields<HomeworkSheet>);
  return z.discriminatedUnion('kind', [game.refine(isFullyMarked, saying(words.badMarks())), homework]);
});

function isHeaded({ heading, sheet: { kind, tasks } }: Column): boolean {
  return (
    heading.kind === kind &&
    (kind === 'game' || heading.size === tasks.length) &&
    heading.rulings.every(({ question }) => question < tasks.length)
  );
}

const column = z.lazy(() => {
  const heading = z.object({
    id,
    kind: z.enum(['game', 'homework']),
    title: z.string(),
    at: moment,
    due: timeSchema.nullable(),
    size: count.optional(),
    rulings: z.array(rulingRequest.unwrap().extend({ judged: z.boolean().optional() })),
    game: z.string().optional(),
    code: z.string().optional(),
  } satisfies Fields<Heading>);
  return z
    .object({
      ...({ heading, sheet } satisfies Fields<Column>),
      work: z.array(z.object({ pupil: id, work })).max(LIMITS.pupils),
    })
    .refine(isHeaded, saying(words.badHeading()))
    .refine((one) => one.sheet.kind === 'homework' || one.work.length === 0, saying(words.workOnGame()))
    .refine((one) => one.work.every((done) => fits(done.work, one.sheet.tasks)), saying(words.badPlaces()));
});

const practice = z.lazy(() => {
  const review = z.object({ print: count, right: z.boolean(), at: moment } satisfies Fields<Review>);
  const round = z.object({
    number: count,
    tasks: z.array(task).max(LIMITS.practiceQuestions),
    salt: z.string(),
    work,
  } satisfies Fields<Round>);
  return z.object({
    pupil: id,
    log: z.object({ upTo: count, reviews: z.array(review) } satisfies Fields<PracticeLog>),
    round: round.refine((one) => fits(one.work, one.tasks), saying(words.badPlaces())).optional(),
  });
});

export const classPartSchema = z.lazy(() =>
  z.object({
    list: list.optional().describe("The class's name and pupils, which only the first part has."),
    columns: z
      .array(column)
      .max(LIMITS.columns)
      .describe("A column with more work than a part holds is repeated, each time with other pupils' work."),
    practice: z.array(practice).max(LIMITS.pupils).describe('It comes after every column.'),
  }),
);

export const classPageSchema = z.lazy(() =>
  z.object({ part: classPartSchema, next: z.string().optional().describe('The `from` of the next part, if any.') }),
);

export const schoolRestoredSchema = z.lazy(() =>
  z.object({
    outcome: z.enum(['added', 'updated', 'unchanged', 'skipped']).describe('It is skipped if the site has no room.'),
    notes: z.array(z.string()).describe('Sentences that name what was left out, and what had been deleted.'),
  }),
);

export type TeacherBackup = z.output<typeof teacherBackupSchema>;
export type Belongings = z.output<typeof belongingsSchema>;
export type ListBackup = z.output<typeof list>;
export type ColumnBackup = z.output<typeof column>;
export type PracticeBackup = z.output<typeof practice>;
export type ClassPart = z.output<typeof classPartSchema>;
export type ClassPage = z.output<typeof classPageSchema>;
export type SchoolRestored = z.output<typeof schoolRestoredSchema>;
