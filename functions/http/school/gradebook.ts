import pMap from 'p-map';
import { parseRequest } from '../../../shared/core/parse.ts';
import { refuse } from '../../../shared/core/problem.ts';
import words from '../../../shared/messages/en/server/school.ts';
import { say } from '../../../shared/messages/message.ts';
import { PACK_FORMAT, type Pack } from '../../../shared/questions/schema.ts';
import { pupilOf, type SchoolClass } from '../../../shared/school/class.ts';
import { type Column, type Heading, questionOf, type Sheet, withRuling } from '../../../shared/school/column.ts';
import {
  columnRequest,
  gradebookQuery,
  homeworkRequest,
  matchRequest,
  rulingRequest,
} from '../../../shared/school/contract/requests.ts';
import { withMatch } from '../../../shared/school/game-sheet.ts';
import { columnDetailOf, gradebookOf, pupilRecordOf } from '../../../shared/school/gradebook.ts';
import { historyOf, mostMissed } from '../../../shared/school/history.ts';
import type { Book } from '../../../shared/school/marks.ts';
import type { Services } from '../../instance/services.ts';
import { placesIn } from '../../store/school/gradebooks.ts';
import { teacherOf } from '../../store/table/owned-ids.ts';
import { randomFrom } from '../../store/table/secrets.ts';
import { findColumn, refuseColumn, requireSpareColumn } from '../../teaching/classes.ts';
import { deletePart } from '../../teaching/erasing.ts';
import { fileRooms } from '../../teaching/filing.ts';
import { fromMissed, fromPack, type Selection, storeHomework } from '../../teaching/homework.ts';
import { choosePack } from '../choose-pack.ts';
import { largeJson, largeReply } from '../large-reply.ts';
import { type Agreed, deleting, once } from '../once.ts';
import { download, json } from '../reply.ts';
import { about, type Finder, type Handlers } from '../request.ts';
import { findClass, findPupil } from './classes.ts';

const TOO_LARGE = words.tooLargeToSend();
/** About a lesson's worth. */
const MOST_STILL_MISSED = 20;
const READS_AT_ONCE = 20;

interface InClass {
  schoolClass: SchoolClass;
  column: Column;
}

const findInClass: Finder<InClass> = async (request, services, teacher) => {
  const schoolClass = await findClass(request, services, teacher);
  if (teacher) await fileRooms(services, schoolClass);
  return { schoolClass, column: await findColumn(services.store, schoolClass, request.param('column')) };
};

async function currentBook(services: Services, schoolClass: SchoolClass, pupil?: string): Promise<Book> {
  await fileRooms(services, schoolClass);
  return services.store.gradebooks.book(schoolClass, pupil);
}

/** Changes a column's heading or its sheet, unless it has been deleted meanwhile. */
async function changePart<Part extends keyof Column>(
  { store }: Services,
  { schoolClass, column }: InClass,
  part: Part,
  change: (old: Column[Part]) => Column[Part],
): Promise<Response> {
  const place = placesIn(schoolClass.id)[part](column.heading.id);
  await store.documents.change<Column[Part]>(place, (old) => change(old ?? refuseColumn()));
  return json({});
}

const setHomework = about(findClass, async (schoolClass, request, services) => {
  const { store } = services;
  const asked = request.json(homeworkRequest);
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

  gradebook: about(findClass, async (schoolClass, request, services) => {
    const { format } = parseRequest(gradebookQuery, request.http.query());
    const gradebook = gradebookOf(schoolClass, await currentBook(services, schoolClass));
    if (format === 'json') return largeJson(request, gradebook, TOO_LARGE);
    // Loaded late, so that a pupil's answer does not wait for a spreadsheet writer.
    const { gradebookFile } = await import('../../../shared/formats/gradebooks/files.ts');
    const { body, type } = await gradebookFile(gradebook, format);
    return largeReply(
      request,
      body,
      (sent) => download(sent, type, `primetime-${gradebook.name}.${format}`),
      TOO_LARGE,
    );
  }),

  getPupil: about(findPupil, async ({ schoolClass, pupil }, request, services) => {
    const [book, { reviews }] = await Promise.all([
      currentBook(services, schoolClass, pupil.id),
      services.store.gradebooks.practiceOf(schoolClass.id, pupil.id),
    ]);
    return largeJson(request, pupilRecordOf(pupil, book, reviews), TOO_LARGE);
  }),

  stillMissed: about(findClass, async (schoolClass, _request, services) => {
    const book = await currentBook(services, schoolClass);
    const histories = await pMap(
      schoolClass.pupils,
      async ({ id }) => historyOf(book, id, (await services.store.gradebooks.practiceOf(schoolClass.id, id)).reviews),
      { concurrency: READS_AT_ONCE },
    );
    const tasks = mostMissed(histories, MOST_STILL_MISSED);
    const title = say(words.stillMissed({ name: schoolClass.name }));
    return json({
      format: PACK_FORMAT,
      title,
      language: tasks[0]?.language,
      questions: tasks.map(questionOf),
    } satisfies Pack);
  }),

  getColumn: about(findInClass, async ({ schoolClass, column }, request, { store }) => {
    const book = await store.gradebooks.bookOf(schoolClass, column);
    return largeJson(request, columnDetailOf(schoolClass, book, column), TOO_LARGE);
  }),

  changeColumn: about(findInClass, (subject, request, services) => {
    const asked = request.json(columnRequest);
    const isGame = subject.column.heading.kind === 'game';
    if (isGame && typeof asked.due === 'number') refuse('invalid_move', words.gamesAreNotDue());
    return changePart(services, subject, 'heading', (old) => {
      const { title = old.title, due = old.due } = asked;
      return { ...old, title, due };
    });
  }),

  deleteColumn: deleting(findInClass, (request, services) =>
    deletePart(services, request.param('id'), request.param('column')),
  ),

  ruleOnHomework: about(findInClass, (subject, request, services) => {
    const ruling = request.json(rulingRequest);
    const { sheet } = subject.column;
    if (sheet.kind !== 'homework') refuse('invalid_move', words.onlyHomework());
    if (ruling.question >= sheet.tasks.length) refuse('invalid_move', words.noSuchQuestion());
    return changePart(services, subject, 'heading', (old) => withRuling(old, ruling));
  }),

  matchPlayer: about(findInClass, (subject, request, services) => {
    const { player, pupil } = request.json(matchRequest);
    if (pupil !== null) pupilOf(subject.schoolClass, pupil);
    return changePart(services, subject, 'sheet', (sheet) =>
      sheet.kind === 'game' ? withMatch(sheet, player, pupil) : refuse('invalid_move', words.onlyGames()),
    );
  }),
};
