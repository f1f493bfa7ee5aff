import pMap from 'p-map';
import { LIMITS } from '../../shared/core/limits.ts';
import { asDeleted, DAY_MS, type Deleted, isLive, type SchoolClass, without } from '../../shared/school/class.ts';
import type { GameSheet } from '../../shared/school/column.ts';
import { keepingOnly } from '../../shared/school/game-sheet.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { placesIn } from '../store/school/gradebooks.ts';
import type { Store } from '../store/store.ts';
import { OWNER } from '../store/table/owned-ids.ts';
import { changeClass } from './classes.ts';
import { fileRooms, roomsOf } from './filing.ts';

// A deletion is one write to the class, after which nothing shows what was deleted. The erasing follows at once, and is
// done again each day for a while: it may have been cut short, or an answer that was on its way may have landed after it.

/** A room is filed by the daily tidy once it is this near to expiring. */
const LAST_DAYS = 3;
const AT_ONCE = 8;

function passesOf(deleted: Deleted[]): string[] {
  return deleted.flatMap(({ passHash, formerHash }) => [passHash ?? [], formerHash ?? []].flat());
}

async function eraseParts(store: Store, schoolClass: SchoolClass, deleted: Deleted[]): Promise<void> {
  const { classes, gradebooks, documents } = store;
  const passes = passesOf(deleted);
  await classes.deletePasses(passes);
  for (const { id, passHash } of deleted) {
    await (passHash ? gradebooks.erasePupil(schoolClass.id, id) : gradebooks.eraseColumn(schoolClass, id));
  }
  if (passes.length === 0) return;
  const gone = new Set(deleted.map(({ id }) => id));
  for (const [id, sheet] of await gradebooks.sheets(schoolClass.id)) {
    if (sheet.kind !== 'game' || !sheet.players.some(({ pupil }) => pupil && gone.has(pupil))) continue;
    const place = placesIn(schoolClass.id).sheet(id);
    await documents.change<GameSheet>(place, (old) => old && keepingOnly(old, (pupil) => !gone.has(pupil)));
  }
}

/** `id` is a pupil's or a column's. */
export async function deletePart(runtime: Runtime, classId: string, id: string): Promise<void> {
  const left = await changeClass(runtime, classId, (old) => without(old, id, runtime.now()));
  await eraseParts(
    runtime.store,
    left,
    left.deleted.filter((one) => one.id === id),
  );
}

async function eraseClass({ classes, gradebooks }: Store, { id, deleted }: SchoolClass): Promise<void> {
  await classes.deletePasses(passesOf(deleted));
  await gradebooks.eraseClass(id);
}

export async function deleteClass({ store, now }: Runtime, id: string): Promise<void> {
  const left = await store.classes.change(id, (old) => old && asDeleted(old, now()));
  if (left) await eraseClass(store, left);
}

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
export async function tidySchool(runtime: Runtime): Promise<void> {
  const { teachers, classes } = runtime.store;
  const ids = [OWNER, ...(await teachers.list()).map(({ id }) => id)];
  const all = (await pMap(ids, (id) => classes.list(id), { concurrency: AT_ONCE })).flat();
  await pMap(all, (one) => tidyClass(runtime, one), { concurrency: AT_ONCE, stopOnError: false });
}
