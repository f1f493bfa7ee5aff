import pMap from 'p-map';
import { parseRequest } from '../../../shared/core/parse.ts';
import { refuse } from '../../../shared/core/problem.ts';
import words from '../../../shared/messages/en/server/school.ts';
import { say } from '../../../shared/messages/message.ts';
import { PACK_FORMAT, type Pack } from '../../../shared/questions/schema.ts';
import { type Pupil, pupilOf, type SchoolClass } from '../../../shared/school/class.ts';
import { type Column, type Heading, questionOf, type Sheet } from '../../../shared/school/column.ts';
import type { AssignmentList, Gradebook } from '../../../shared/school/contract/replies.ts';
import {
  columnRequest,
  gradebookQuery,
  homeworkRequest,
  matchRequest,
  rulingRequest,
} from '../../../shared/school/contract/requests.ts';
import { withMatch } from '../../../shared/school/game-sheet.ts';
import { ClassTotals, columnDetailOf, pupilRecordOf } from '../../../shared/school/gradebook.ts';
import { historyOf, missedIn, mostMissed } from '../../../shared/school/history.ts';
import type { Book } from '../../../shared/school/marks.ts';
import { withRuling } from '../../../shared/school/rulings.ts';
import type { Services } from '../../instance/services.ts';
import { writtenGradebook } from '../../jobs/marks.ts';
import { placesIn } from '../../store/school/gradebooks.ts';
import type { Place } from '../../store/table/documents.ts';
import { teacherOf } from '../../store/table/owned-ids.ts';
import { randomFrom } from '../../store/table/secrets.ts';
import { findColumn, refuseColumn, requireSpareColumn } from '../../teaching/classes.ts';
import { deletePart } from '../../teaching/erasing.ts';
import { currentBook, currentColumns, fileRooms } from '../../teaching/filing.ts';
import { fromMissed, fromPack, type Selection, storeHomework } from '../../teaching/homework.ts';
import { choosePack } from '../choose-pack.ts';
import { largeJson, parcelReply, wrappingFor } from '../large-reply.ts';
import { type Agreed, deleting, once } from '../once.ts';
import { json } from '../reply.ts';
import { about, type Finder, type Handlers } from '../request.ts';
import { findClass, findPupil } from './classes.ts';

const TOO_LARGE = words.tooLargeToSend();
/** About a lesson's worth. */
const MOST_STILL_MISSED = 20;
const BOOKS_AT_ONCE = 8;
/** Long books are read fewer at a time, since on a laptop a move waits while those that have come are unpacked. */
const MARKS_AT_ONCE = 1600;

interface InClass {
  schoolClass: SchoolClass;
  column: Column;
  /** Where its two parts are kept. */
  places: { heading: Place<Heading>; sheet: Place<Sheet> };
}

const findInClass: Finder<InClass> = async (request, services, teacher) => {
  const schoolClass = await findClass(request, services, teacher);
  if (teacher) await fileRooms(services, schoolClass);
  const id = request.param('column');
  const { heading, sheet } = placesIn(schoolClass.id);
  const column = await findColumn(services.store, schoolClass, id);
  return { schoolClass, column, places: { heading: heading(id), sheet: sheet(id) } };
};

/** Reads a few pupils' books at a time, and keeps only what is made of each. */
function fromEachBook<Made>(
  { store }: Services,
  { id, pupils }: SchoolClass,
  columns: Column[],
  make: (pupil: Pupil, book: Book) => Made | Promise<Made>,
): Promise<Made[]> {
  const read = async (pupil: Pupil): Promise<Made> => make(pupil, await store.gradebooks.book(id, pupil.id, columns));
  return pMap(pupils, read, { concurrency: Math.min(BOOKS_AT_ONCE, Math.ceil(MARKS_AT_ONCE / columns.length)) });
}

/** Changes a column's heading or its sheet, unless it has been deleted meanwhile. */
async function changeAt<Part>({ store }: Services, place: Place<Part>, change: (old: Part) => Part): Promise<Response> {
  await store.documents.change(place, (old) => change(old ?? refuseColumn()));
  return json({});
}

const setHomework = about(findClass, async (schoolClass, request, services) => {
  const { store } = services;
  const asked = await request.largeBody(homeworkRequest, services);
  async function select(agreed: Agreed): Promise<Selection> {
    if (asked.pack === undefined) {
      await fileRooms(services, schoolClass);
      return fromMissed(store, schoolClass, asked.missed ?? '');
    }
    const { pack } = await choosePack(store.library, asked.pack, teacherOf(schoolClass.id));
    return fromPack(pack, asked, randomFrom(agreed.token('questions')));
  }
  const { result: id } = await once(request, services, {
    scope: `setHomework ${schoolClass.id}`,
    asked,
    async prepare(agreed) {
      const { title, tasks, only } = await select(agreed);
      if (!agreed.resumed) await requireSpareColumn(store, schoolClass);
      const id = agreed.id('homework');
      const { due = null } = asked;
      const heading: Heading = {
        id,
        kind: 'homework',
        title: asked.title ?? title,
        at: agreed.at,
        due,
        size: tasks.length,
        rulings: [],
      };
      const sheet: Sheet = { kind: 'homework', tasks, salt: agreed.token('salt') };
      return () => storeHomework(store, schoolClass.id, { heading, sheet }, only).then(() => id);
    },
  });
  return json({ id }, 201);
});

export const gradebookHandlers: Handlers = {
  setHomework,

  listHomework: about(findClass, async (schoolClass, _request, { store }) => {
    const assignments = (await store.gradebooks.headings(schoolClass))
      .filter(({ kind }) => kind === 'homework')
      .map(({ id, title, at, due }) => ({ id, title, at, due }));
    return json({ assignments } satisfies AssignmentList);
  }),

  gradebook: about(findClass, async (schoolClass, request, services) => {
    const { format } = parseRequest(gradebookQuery, request.http.query());
    const columns = await currentColumns(services, schoolClass);
    const totals = new ClassTotals(columns);
    const pupils = await fromEachBook(services, schoolClass, columns, (pupil, book) => totals.add(pupil, book));
    const gradebook: Gradebook = { id: schoolClass.id, name: schoolClass.name, ...totals.soFar, pupils };
    if (format === 'json') return largeJson(request, gradebook, TOO_LARGE);
    return parcelReply(await services.runJob(writtenGradebook, gradebook, format, wrappingFor(request, TOO_LARGE)));
  }),

  getPupil: about(findPupil, async ({ schoolClass, pupil }, request, services) => {
    const [book, { reviews }] = await Promise.all([
      currentBook(services, schoolClass, pupil.id),
      services.store.gradebooks.practiceOf(schoolClass.id, pupil.id),
    ]);
    return largeJson(request, pupilRecordOf(pupil, book, reviews), TOO_LARGE);
  }),

  stillMissed: about(findClass, async (schoolClass, _request, services) => {
    const columns = await currentColumns(services, schoolClass);
    const missed = await fromEachBook(services, schoolClass, columns, async (pupil, book) => {
      const { reviews } = await services.store.gradebooks.practiceOf(schoolClass.id, pupil.id);
      return missedIn(historyOf(book, reviews)).map(({ print, task }) => ({ print, task }));
    });
    const tasks = mostMissed(missed, MOST_STILL_MISSED);
    const title = say(words.stillMissed({ name: schoolClass.name }));
    return json({
      format: PACK_FORMAT,
      title,
      language: tasks[0]?.language,
      questions: tasks.map(questionOf),
    } satisfies Pack);
  }),

  getColumn: about(findInClass, async ({ schoolClass, column }, request, { store }) => {
    const work = await store.gradebooks.workOn(schoolClass, column);
    return largeJson(request, columnDetailOf(schoolClass.pupils, column, work), TOO_LARGE);
  }),

  changeColumn: about(findInClass, (subject, request, services) => {
    const asked = request.json(columnRequest);
    const isGame = subject.column.heading.kind === 'game';
    if (isGame && typeof asked.due === 'number') refuse('invalid_move', words.gamesAreNotDue());
    return changeAt(services, subject.places.heading, (old) => {
      const { title = old.title, due = old.due } = asked;
      return { ...old, title, due };
    });
  }),

  deleteColumn: deleting(findInClass, (request, services) =>
    deletePart(services, request.param('id'), request.param('column')),
  ),

  ruleOnHomework: about(findInClass, async (subject, request, services) => {
    const ruling = request.json(rulingRequest);
    const { sheet } = subject.column;
    if (sheet.kind !== 'homework') refuse('invalid_move', words.onlyHomework());
    if (ruling.question >= sheet.tasks.length) refuse('invalid_move', words.noSuchQuestion());
    const work = await services.store.gradebooks.workOn(subject.schoolClass, subject.column);
    const given = [...work.values()].flatMap(({ answers }) => answers);
    return changeAt(services, subject.places.heading, (old) => ({
      ...old,
      rulings: withRuling(old.rulings, ruling, given),
    }));
  }),

  matchPlayer: about(findInClass, (subject, request, services) => {
    const { player, pupil } = request.json(matchRequest);
    if (pupil !== null) pupilOf(subject.schoolClass, pupil);
    return changeAt(services, subject.places.sheet, (sheet) =>
      sheet.kind === 'game' ? withMatch(sheet, player, pupil) : refuse('invalid_move', words.onlyGames()),
    );
  }),
};
