import pMap from 'p-map';
import { LIMITS } from '../../../shared/core/limits.ts';
import { nameKey } from '../../../shared/core/name-key.ts';
import { refuse } from '../../../shared/core/problem.ts';
import type { ListBackup, TeacherBackup } from '../../../shared/formats/backups/school.ts';
import words from '../../../shared/messages/en/server/backups.ts';
import schoolWords from '../../../shared/messages/en/server/school.ts';
import { isLive, type Pupil, type SchoolClass } from '../../../shared/school/class.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { Teacher } from '../../store/school/teachers.ts';
import type { Store } from '../../store/store.ts';
import { OWNER, teacherOf } from '../../store/table/owned-ids.ts';
import { liveClasses } from '../classes.ts';
import { lostPass, mergedClass, REPRIEVE_DAYS } from './merging.ts';
import type { Outcome } from './outcome.ts';

// Restores teachers, and classes' lists of pupils. Nothing says when a name, a key or a pass was changed, so the site's
// always stays.

const READS_AT_ONCE = 20;

/** `id` is a pack's, a matrix's or a class's. Nobody could reach or erase one whose teacher is not here. */
export async function requireTeacherOf({ teachers }: Store, id: string): Promise<void> {
  const teacher = teacherOf(id);
  if (teacher !== OWNER && !(await teachers.find(teacher))) refuse('not_found', words.teacherFirst());
}

export async function restoreTeacher(
  { teachers }: Store,
  id: string,
  saved: TeacherBackup,
  done: Outcome,
): Promise<void> {
  const here = await teachers.find(id);
  if (here) {
    if (here.name !== saved.name) done.note(words.nameStays({ name: here.name }));
    if (here.keyHash !== saved.keyHash) done.note(words.keyStays({ state: here.keyHash ? 'other' : 'withdrawn' }));
  } else if ((await teachers.list()).length >= LIMITS.teachers) {
    done.skip(schoolWords.tooManyTeachers({ most: LIMITS.teachers }));
  } else {
    await teachers.change(id, (old) => old ?? ({ id, ...saved } satisfies Required<Teacher>));
    done.outcome = 'added';
  }
}

async function requireOwnPasses({ classes }: Store, classId: string, pupils: Pupil[]): Promise<void> {
  async function check({ id, name, passHash }: Pupil): Promise<void> {
    const claim = await classes.claimOf(passHash);
    if (claim && (claim.classId !== classId || claim.id !== id)) refuse('conflict', words.passTaken({ name }));
  }
  await pMap(pupils, check, { concurrency: READS_AT_ONCE });
}

function noteDifferences(before: SchoolClass, after: SchoolClass, saved: ListBackup, done: Outcome): void {
  if (before.deletedAt !== undefined) done.note(words.classBack());
  if (after.name !== saved.name) done.note(words.nameStays({ name: after.name }));
  const differIn = (field: 'name' | 'passHash'): Pupil[] =>
    saved.pupils.filter((pupil) => before.pupils.some((one) => one.id === pupil.id && one[field] !== pupil[field]));
  done.name(differIn('name'), words.namesStay);
  done.name(differIn('passHash'), words.passesStay);

  const names = new Set(after.pupils.map(({ name }) => nameKey(name)));
  const absent = saved.pupils.filter(({ id }) => !after.pupils.some((one) => one.id === id));
  const passless = saved.pupils.filter((pupil) => !absent.includes(pupil) && lostPass(before, pupil));
  const namesakes = absent.filter(({ name }) => names.has(nameKey(name)));
  const surplus = absent.filter((pupil) => !namesakes.includes(pupil));
  done.name(passless, words.pupilsBack);
  done.name(namesakes, words.namesTaken);
  done.name(surplus, (values) => words.classFull({ ...values, most: LIMITS.pupils }));
}

export async function restoreList(runtime: Runtime, id: string, saved: ListBackup, done: Outcome): Promise<void> {
  const { store } = runtime;
  const now = runtime.now();
  await requireTeacherOf(store, id);
  const empty: SchoolClass = { id, name: '', pupils: [], usedAt: 0, deleted: [] };
  const found = await store.classes.find(id);
  const isNew = !found || !isLive(found, now);
  if (isNew && (await liveClasses(runtime, teacherOf(id))).length >= LIMITS.classesEach) {
    return done.skip(schoolWords.tooManyClasses({ most: LIMITS.classesEach }));
  }

  const before = found ?? empty;
  const hashes = new Set(saved.pupils.map(({ passHash }) => passHash));
  const newcomers = mergedClass(before, saved, now).pupils.slice(before.pupils.length);
  const withPasses = newcomers.filter(({ passHash }) => hashes.has(passHash));
  await requireOwnPasses(store, id, withPasses);
  await store.classes.addPasses(id, withPasses);
  const after = (await store.classes.change(id, (old = empty) => mergedClass(old, saved, now))) ?? empty;

  if (isNew) done.outcome = 'added';
  done.compare(before.pupils, after.pupils);
  if (isNew && after.usedAt > Math.max(before.usedAt, saved.usedAt)) {
    done.note(words.lapsed({ most: LIMITS.classDays, left: REPRIEVE_DAYS }));
  }
  noteDifferences(before, after, saved, done);
}
