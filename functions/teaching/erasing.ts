import { asDeleted, type Deleted, type SchoolClass, without } from '../../shared/school/class.ts';
import type { GameSheet } from '../../shared/school/column.ts';
import { keepingOnly } from '../../shared/school/game-sheet.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { placesIn } from '../store/school/gradebooks.ts';
import type { Store } from '../store/store.ts';
import { changeClass } from './classes.ts';

// A deletion is one write to the class, after which nothing shows what was deleted. The erasing follows at once, and is
// done again each day for a while: it may have been cut short, or an answer that was on its way may have landed after it.

export async function eraseParts(store: Store, schoolClass: SchoolClass, deleted: Deleted[]): Promise<void> {
  const { classes, gradebooks, documents } = store;
  await classes.deletePasses(deleted.flatMap(({ passHashes }) => passHashes));
  for (const { kind, id } of deleted) {
    await (kind === 'pupil' ? gradebooks.erasePupil(schoolClass.id, id) : gradebooks.eraseColumn(schoolClass, id));
  }
  const gone = new Set(deleted.filter(({ kind }) => kind === 'pupil').map(({ id }) => id));
  if (gone.size === 0) return;
  for (const [id, sheet] of await gradebooks.sheets(schoolClass.id)) {
    if (sheet.kind !== 'game' || !sheet.players.some(({ pupil }) => pupil && gone.has(pupil))) continue;
    const place = placesIn(schoolClass.id).sheet<GameSheet>(id);
    await documents.change(place, (old) => old && keepingOnly(old, (pupil) => !gone.has(pupil)));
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

export async function deleteClass({ store: { classes, gradebooks }, now }: Runtime, id: string): Promise<void> {
  const left = await classes.change(id, (old) => old && asDeleted(old, now()));
  if (!left) return;
  await classes.deletePasses(left.deleted.flatMap(({ passHashes }) => passHashes));
  await gradebooks.eraseClass(id);
}
