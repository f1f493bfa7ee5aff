import { LIMITS } from '../../../shared/core/limits.ts';
import { refuse } from '../../../shared/core/problem.ts';
import words from '../../../shared/messages/en/server/school.ts';
import type { NewKey, RoomList, SignedIn, TeacherList } from '../../../shared/school/contract/replies.ts';
import { nameRequest } from '../../../shared/school/contract/requests.ts';
import type { Teacher } from '../../store/school/teachers.ts';
import { newTeacherId } from '../../store/table/owned-ids.ts';
import { hashSecret } from '../../store/table/secrets.ts';
import { liveClasses } from '../../teaching/classes.ts';
import { holdsOwnerKey, keyFor } from '../../teaching/credentials.ts';
import { type Agreed, once } from '../once.ts';
import { json } from '../reply.ts';
import { about, byTeacher, type Finder, type Handlers } from '../request.ts';

const findTeacher: Finder<Teacher> = async (request, { store }) =>
  (await store.teachers.find(request.param('id'))) ?? refuse('not_found', words.noSuchTeacher());

function newKey(id: string, { token }: Agreed): NewKey {
  return { id, key: keyFor(id, token('key')) };
}

export const teacherHandlers: Handlers = {
  async listTeachers(_request, { store }) {
    const teachers = (await store.teachers.list())
      .map(({ id, name, keyHash }) => ({ id, name, hasKey: keyHash !== null }))
      .sort((one, other) => one.name.localeCompare(other.name));
    return json({ teachers } satisfies TeacherList);
  },

  async inviteTeacher(request, services) {
    const { teachers } = services.store;
    const { name } = request.json(nameRequest);
    const { result: id, agreed } = await once(request, services, {
      scope: 'inviteTeacher',
      asked: name,
      async prepare(agreed) {
        if (!agreed.resumed && (await teachers.list()).length >= LIMITS.teachers) {
          refuse('too_large', words.tooManyTeachers({ most: LIMITS.teachers }));
        }
        const { id, key } = newKey(newTeacherId(agreed.token('teacher')), agreed);
        return () => teachers.change(id, (old) => old ?? { id, name, keyHash: hashSecret(key) }).then(() => id);
      },
    });
    return json(newKey(id, agreed), 201);
  },

  replaceKey: about(findTeacher, async ({ id }, request, services) => {
    const { agreed } = await once(request, services, {
      scope: `replaceKey ${id}`,
      prepare: (agreed) => async () => {
        const keyHash = hashSecret(newKey(id, agreed).key);
        await services.store.teachers.change(id, (old) => old && { ...old, keyHash });
      },
    });
    return json(newKey(id, agreed), 201);
  }),

  withdrawKey: about(findTeacher, async ({ id }, _request, { store }) => {
    await store.teachers.change(id, (old) => old && { ...old, keyHash: null });
    return json({});
  }),

  teacher: byTeacher((teacher) => {
    const { id, name, lesson } = teacher;
    return json({ id, name, owner: holdsOwnerKey(teacher), lesson } satisfies SignedIn);
  }),

  listRooms: byTeacher(async ({ id }, request, services) => {
    const [hosted, classes] = await Promise.all([services.store.hostedRooms.list(id), liveClasses(services, id)]);
    const rooms = hosted
      .filter(({ entry }) => request.arrivedAt <= entry.expires * 1000)
      .map(({ entry, code, game, title, at }) => {
        const own = classes.find((one) => one.id === entry.classId);
        return { code, game, title, at, class: own && { id: own.id, name: own.name } };
      });
    return json({ rooms } satisfies RoomList);
  }),
};
