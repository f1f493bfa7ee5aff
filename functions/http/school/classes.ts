import { LIMITS } from '../../../shared/core/limits.ts';
import { refuse } from '../../../shared/core/problem.ts';
import words from '../../../shared/messages/en/server/school.ts';
import {
  type Pupil,
  pupilOf,
  requireFitList,
  type SchoolClass,
  withNewPasses,
  withPupilRenamed,
  withPupils,
} from '../../../shared/school/class.ts';
import { PASS_LENGTH } from '../../../shared/school/contract/codes.ts';
import type { ClassList, ClassView, NewClass, Passes } from '../../../shared/school/contract/replies.ts';
import {
  nameRequest,
  newClassRequest,
  passesRequest,
  pupilsRequest,
} from '../../../shared/school/contract/requests.ts';
import { ownedId } from '../../store/table/owned-ids.ts';
import { hashToken } from '../../store/table/secrets.ts';
import { changeClass, liveClass, liveClasses, teachersClass } from '../../teaching/classes.ts';
import { codeFrom } from '../../teaching/credentials.ts';
import { deleteClass, deletePart } from '../../teaching/erasing.ts';
import { fileRooms } from '../../teaching/filing.ts';
import { type Agreed, deleting, once } from '../once.ts';
import { json } from '../reply.ts';
import { about, byTeacher, type Finder, type Handlers } from '../request.ts';

export const findClass: Finder<SchoolClass> = (request, services, teacher) =>
  teacher ? teachersClass(services, request.param('id'), teacher.id) : liveClass(services, request.param('id'));

export const findPupil: Finder<{ schoolClass: SchoolClass; pupil: Pupil }> = async (request, services, teacher) => {
  const schoolClass = await findClass(request, services, teacher);
  return { schoolClass, pupil: pupilOf(schoolClass, request.param('pupil')) };
};

/** Passes are derived from the request and stored as hashes, so only a repeat of the request can show them again. */
function withPasses(pupils: { id: string; name: string }[], { token }: Agreed): Passes['pupils'] {
  return pupils.map(({ id, name }) => ({ id, name, pass: codeFrom(token(`pass ${id}`), PASS_LENGTH) }));
}

function newPupils(names: string[], agreed: Agreed): Passes['pupils'] {
  return withPasses(
    names.map((name, index) => ({ id: agreed.id(`pupil ${index}`), name })),
    agreed,
  );
}

function asStored(pupils: Passes['pupils']): Pupil[] {
  return pupils.map(({ id, name, pass }) => ({ id, name, passHash: hashToken(pass) }));
}

export const classHandlers: Handlers = {
  listClasses: byTeacher(async (teacher, _request, services) => {
    const { compare } = new Intl.Collator('en', { numeric: true });
    const classes = (await liveClasses(services, teacher.id))
      .map(({ id, name, pupils, usedAt }) => ({ id, name, size: pupils.length, usedAt }))
      .sort((one, other) => compare(one.name, other.name));
    return json({ classes } satisfies ClassList);
  }),

  createClass: byTeacher(async (teacher, request, services) => {
    const { classes } = services.store;
    const asked = request.json(newClassRequest);
    requireFitList(asked.pupils.map((name) => ({ name })));
    const { result: id, agreed } = await once(request, services, {
      scope: 'createClass',
      asked,
      async prepare(agreed) {
        if (!agreed.resumed && (await liveClasses(services, teacher.id)).length >= LIMITS.classesEach) {
          refuse('too_large', words.tooManyClasses({ most: LIMITS.classesEach }));
        }
        const id = ownedId(teacher.id, agreed.id('class'));
        const pupils = asStored(newPupils(asked.pupils, agreed));
        return async () => {
          await classes.addPasses(id, pupils);
          await classes.change(id, (old) => old ?? { id, name: asked.name, pupils, usedAt: agreed.at, deleted: [] });
          return id;
        };
      },
    });
    return json({ id, pupils: newPupils(asked.pupils, agreed) } satisfies NewClass, 201);
  }),

  getClass: about(findClass, async ({ id, name, pupils }) =>
    json({ id, name, pupils: pupils.map(({ id, name }) => ({ id, name })) } satisfies ClassView),
  ),

  renameClass: about(findClass, async ({ id }, request, services) => {
    const { name } = request.json(nameRequest);
    await changeClass(services, id, (old) => ({ ...old, name }));
    return json({});
  }),

  deleteClass: deleting(findClass, (request, services) => deleteClass(services, request.param('id'))),

  addPupils: about(findClass, async (schoolClass, request, services) => {
    const { pupils: names } = request.json(pupilsRequest);
    requireFitList(names.map((name) => ({ name })));
    const { agreed } = await once(request, services, {
      scope: `addPupils ${schoolClass.id}`,
      asked: names,
      prepare(agreed) {
        const added = asStored(newPupils(names, agreed));
        // A refusal here leaves the request's key unused. The write checks again, since the list may change meanwhile.
        withPupils(schoolClass, added);
        return async () => {
          await services.store.classes.addPasses(schoolClass.id, added);
          await changeClass(services, schoolClass.id, (old) => withPupils(old, added));
        };
      },
    });
    return json({ pupils: newPupils(names, agreed) } satisfies Passes, 201);
  }),

  replacePasses: about(findClass, async (schoolClass, request, services) => {
    const { classes } = services.store;
    const { pupils: asked } = request.json(passesRequest);
    const { result: ids, agreed } = await once(request, services, {
      scope: `replacePasses ${schoolClass.id}`,
      asked,
      prepare(agreed) {
        const before = asked ? [...new Set(asked)].map((id) => pupilOf(schoolClass, id)) : schoolClass.pupils;
        const after = asStored(withPasses(before, agreed));
        const ids = after.map(({ id }) => id);
        return async () => {
          await classes.addPasses(schoolClass.id, after);
          const { pupils } = await changeClass(services, schoolClass.id, (old) => withNewPasses(old, after));
          await classes.deletePasses(pupils.flatMap(({ id, formerHash }) => (ids.includes(id) && formerHash) || []));
          return ids;
        };
      },
    });
    const pupils = schoolClass.pupils.filter(({ id }) => ids.includes(id));
    return json({ pupils: withPasses(pupils, agreed) } satisfies Passes, 201);
  }),

  renamePupil: about(findPupil, async ({ schoolClass, pupil }, request, services) => {
    const { name } = request.json(nameRequest);
    // A game that the pupil joined by their old name could not be matched to them afterwards.
    await fileRooms(services, schoolClass);
    await changeClass(services, schoolClass.id, (old) => withPupilRenamed(old, pupil.id, name));
    return json({});
  }),

  deletePupil: deleting(findPupil, async (request, services) => {
    // A game that they joined by name would otherwise be filed later with that name in it.
    await fileRooms(services, await liveClass(services, request.param('id')));
    await deletePart(services, request.param('id'), request.param('pupil'));
  }),
};
