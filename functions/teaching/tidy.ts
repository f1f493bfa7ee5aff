import pMap from 'p-map';
import { DAY_MS } from '../../shared/core/days.ts';
import { LIMITS } from '../../shared/core/limits.ts';
import { isLive, type SchoolClass } from '../../shared/school/class.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { changeClass } from './classes.ts';
import { deleteClass, eraseParts } from './erasing.ts';
import { fileRooms, roomsOf } from './filing.ts';

/** A room is filed once it is this near to expiring. */
const LAST_DAYS = 3;
const AT_ONCE = 8;

async function tidyClass(runtime: Runtime, schoolClass: SchoolClass): Promise<void> {
  const { store } = runtime;
  const { id, deleted, deletedAt } = schoolClass;
  const now = runtime.now();
  if (!isLive(schoolClass, now)) {
    await deleteClass(runtime, id);
    if (deletedAt !== undefined && now - deletedAt > DAY_MS) await store.classes.delete(id);
    return;
  }
  const rooms = await roomsOf(store, schoolClass);
  if (rooms.some(({ entry }) => entry.expires * 1000 - now < LAST_DAYS * DAY_MS)) await fileRooms(runtime, schoolClass);

  await eraseParts(store, schoolClass, deleted);
  const forgotten = deleted.filter(({ at }) => now - at > (LIMITS.roomDays + LAST_DAYS) * DAY_MS).map((one) => one.id);
  if (forgotten.length === 0) return;
  await changeClass(runtime, id, (old) => ({
    ...old,
    deleted: old.deleted.filter((one) => !forgotten.includes(one.id)),
  }));
}

/**
 * The daily chore. It files the rooms that are about to expire, erases the classes that have lapsed, and finishes
 * deletions. It must run before expired rooms are removed. A class that fails does not stop the others.
 */
export async function tidySchool(runtime: Runtime, signal?: AbortSignal): Promise<void> {
  const { teachers, classes } = runtime.store;
  const all = await pMap(await teachers.ids(), (id) => classes.list(id), { concurrency: AT_ONCE });
  const tidy = (one: SchoolClass): Promise<void> | undefined => (signal?.aborted ? undefined : tidyClass(runtime, one));
  await pMap(all.flat(), tidy, { concurrency: AT_ONCE, stopOnError: false });
}
