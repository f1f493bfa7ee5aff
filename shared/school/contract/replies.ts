import * as z from 'zod';
import { lastViewSchema, questionViewSchema } from '../../room/views/question-schema.ts';

// Times are in milliseconds since 1970.

const named = { id: z.string(), name: z.string() };
const tally = { right: z.int(), asked: z.int() };
const topics = z
  .array(z.object({ name: z.string(), ...tally }))
  .describe("A question's topic is its category, or else its pack's title.");

export const teacherListSchema = z.object({
  teachers: z.array(z.object({ ...named, hasKey: z.boolean().describe('False once it has been withdrawn.') })),
});

export const newKeySchema = z.object({ id: z.string(), key: z.string() });

export const lessonSchema = z.object({ code: z.string(), endsAt: z.number() });

export const pairingSchema = z.object({
  code: z.string().describe('It gives nothing away, so it may be projected.'),
  key: z.string().describe("It works as a teacher's key once a teacher has paired the code, until the lesson ends."),
  endsAt: z.number().describe('When the code stops working, if nobody has paired it.'),
});

export const signedInSchema = z.object({
  id: z.string(),
  name: z.string().optional().describe('The owner has none.'),
  owner: z.boolean().describe('The request carried the owner key.'),
  lesson: lessonSchema.optional().describe("Present for a classroom computer's key."),
});

const room = { code: z.string(), game: z.string(), title: z.string().describe("The pack's. Empty if there is none.") };

export const roomListSchema = z.object({
  rooms: z.array(z.object({ ...room, at: z.number(), class: z.object(named).optional() })),
});

export const classListSchema = z.object({
  classes: z.array(z.object({ ...named, size: z.int(), usedAt: z.number().describe('To within a day.') })),
});

export const classSchema = z.object({ ...named, pupils: z.array(z.object(named)) });

export const passesSchema = z.object({ pupils: z.array(z.object({ ...named, pass: z.string() })) });

export const newClassSchema = passesSchema.extend({ id: z.string() });

const column = {
  id: z.string(),
  title: z.string(),
  kind: z.enum(['game', 'homework']),
  at: z.number().describe('When it was played or set.'),
  due: z.number().nullable(),
  game: z.string().optional(),
  code: z.string().optional().describe("A game's room, which may have gone since."),
};

export const assignmentListSchema = z.object({
  assignments: z.array(z.object({ id: column.id, title: column.title, at: column.at, due: column.due })),
});

const markSchema = z.object({
  ...tally,
  total: z.int().optional().describe('For homework, how many questions the pupil was set.'),
  late: z.literal(true).optional().describe('A first answer came after the due time.'),
});

export const gradebookSchema = z.object({
  ...named,
  columns: z
    .array(
      z.object({
        ...column,
        topics,
        unmatched: z.int().describe("How many of a game's players are waiting to be matched to pupils."),
      }),
    )
    .describe('Oldest first.'),
  topics,
  pupils: z.array(
    z.object({
      ...named,
      marks: z.record(z.string(), markSchema).describe('By column id. A pupil who took no part has none.'),
      topics,
    }),
  ),
});

const question = { text: z.string(), answer: z.string(), topic: z.string() };

export const pupilRecordSchema = z.object({
  ...named,
  columns: z.array(z.object({ ...column, mark: markSchema.optional(), topics })).describe('Oldest first.'),
  topics,
  missed: z.array(z.object(question)).describe('What the pupil got wrong when last asked, most recent first.'),
  practised: z.object(tally),
});

const groupSchema = z.object({
  response: z.string().nullable().describe('Null for those who gave up, which cannot be ruled on.'),
  right: z.boolean(),
  near: z.literal(true).optional().describe('Wrong, but close enough for the teacher to look at.'),
  ruled: z.literal(true).optional().describe("The verdict is the teacher's."),
  pupils: z.array(z.string()),
});

export const columnDetailSchema = z.object({
  ...column,
  questions: z.array(
    z.object({
      ...question,
      ...tally,
      groups: z.array(groupSchema).describe('For homework, equal first answers together, commonest first.'),
    }),
  ),
  players: z
    .array(
      z.object({
        ...named,
        ...tally,
        pupil: z.string().nullish().describe('Absent until the player is matched. Null for nobody in the class.'),
      }),
    )
    .describe('For a game.'),
});

const progress = {
  done: z.int().describe('How many questions have been answered rightly, at the first try or a later one.'),
  total: z.int(),
  ...tally,
};

export const pupilHomeSchema = z.object({
  ...named,
  class: z.object(named),
  assignments: z
    .array(z.object({ id: z.string(), title: z.string(), at: z.number(), due: column.due, ...progress }))
    .describe('Oldest first. `right` and `asked` count first answers.'),
});

export const liveRoomsSchema = z.object({
  rooms: z.array(z.object({ ...room, takesAudience: z.boolean(), movedAt: z.number() })),
});

export const turnSchema = z.object({
  title: z.string(),
  language: z.string().optional(),
  due: column.due,
  question: questionViewSchema
    .extend({ again: z.literal(true).optional().describe('It was missed before, and no longer counts for the mark.') })
    .nullable()
    .describe('Null at the end.'),
  ...progress,
  streak: z.int().describe('Right answers in a row.'),
  bestStreak: z.int(),
  nextAt: z.number().optional().describe('When practice has nothing due, the time at which it next will.'),
});

export const feedbackSchema = z.object({
  right: z.boolean(),
  response: z.string().nullable(),
  reason: z.string().optional().describe("The judge's, where the verdict is not plain."),
  answer: z.string(),
  note: z.string().optional(),
  solution: lastViewSchema.shape.solution,
  figure: lastViewSchema.shape.solution.describe('What the response comes to.'),
  next: turnSchema.describe('What `next` gives now. At the end of a round of practice, that deals another.'),
});

export type TeacherList = z.output<typeof teacherListSchema>;
export type NewKey = z.output<typeof newKeySchema>;
export type Lesson = z.output<typeof lessonSchema>;
export type Pairing = z.output<typeof pairingSchema>;
export type SignedIn = z.output<typeof signedInSchema>;
export type RoomList = z.output<typeof roomListSchema>;
export type ClassList = z.output<typeof classListSchema>;
export type ClassView = z.output<typeof classSchema>;
export type Passes = z.output<typeof passesSchema>;
export type NewClass = z.output<typeof newClassSchema>;
export type AssignmentList = z.output<typeof assignmentListSchema>;
export type Mark = z.output<typeof markSchema>;
export type Topic = z.output<typeof topics>[number];
export type Gradebook = z.output<typeof gradebookSchema>;
export type PupilRecord = z.output<typeof pupilRecordSchema>;
export type ColumnDetail = z.output<typeof columnDetailSchema>;
export type AnswerGroup = z.output<typeof groupSchema>;
export type PupilHome = z.output<typeof pupilHomeSchema>;
export type LiveRooms = z.output<typeof liveRoomsSchema>;
export type Turn = z.output<typeof turnSchema>;
export type Feedback = z.output<typeof feedbackSchema>;
