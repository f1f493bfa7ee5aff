import { refuse } from '../../../shared/core/problem.ts';
import {
  type Belongings,
  classPartSchema,
  teacherBackupSchema,
  teacherIdSchema,
} from '../../../shared/formats/backups/school.ts';
import words from '../../../shared/messages/en/server/school.ts';
import { OWNER } from '../../store/table/owned-ids.ts';
import { restoreMarks } from '../../teaching/backup/marks.ts';
import { Outcome } from '../../teaching/backup/outcome.ts';
import { classPage } from '../../teaching/backup/parts.ts';
import { restoreList, restoreTeacher } from '../../teaching/backup/people.ts';
import { liveClass, liveClasses } from '../../teaching/classes.ts';
import { fileRooms } from '../../teaching/filing.ts';
import { backupReply, idToRestore } from '../backups.ts';
import { json } from '../reply.ts';
import type { Handlers } from '../request.ts';

/** These let the owner reach other teachers' classes. A backup is not a use of a class, so it lapses no later for one. */
export const schoolBackupHandlers: Handlers = {
  async backUpTeacher(request, services) {
    const { teachers, library, matrices } = services.store;
    const id = request.param('id');
    const found = id === OWNER ? undefined : ((await teachers.find(id)) ?? refuse('not_found', words.noSuchTeacher()));
    const [packs, heads, classes] = await Promise.all([library.list(id), matrices.list(id), liveClasses(services, id)]);
    return backupReply(request, {
      teacher: found && { name: found.name, keyHash: found.keyHash },
      packs: packs.map(({ id, title }) => ({ id, title })),
      matrices: heads.map(({ id, title }) => ({ id, title })),
      classes: classes.map(({ id, name }) => ({ id, name })),
    } satisfies Belongings);
  },

  async restoreTeacher(request, services) {
    const id = idToRestore(request, teacherIdSchema);
    const done = new Outcome();
    await restoreTeacher(services.store, id, await request.largeBody(teacherBackupSchema, services), done);
    return json(done);
  },

  async backUpClass(request, services) {
    const schoolClass = await liveClass(services, request.param('id'));
    const from = request.http.query('from');
    if (!from) await fileRooms(services, schoolClass);
    return backupReply(request, await classPage(services.store, schoolClass, from));
  },

  async restoreClass(request, services) {
    const id = idToRestore(request);
    const part = await request.largeBody(classPartSchema, services);
    const done = new Outcome();
    if (part.list) await restoreList(services, id, part.list, done);
    if (done.outcome !== 'skipped') await restoreMarks(services, await liveClass(services, id), part, done);
    return json(done);
  },
};
