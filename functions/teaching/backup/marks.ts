import { isDeepStrictEqual } from 'node:util';
import pMap from 'p-map';
import { LIMITS } from '../../../shared/core/limits.ts';
import type { ClassPart, ColumnBackup, PracticeBackup } from '../../../shared/formats/backups/school.ts';
import words from '../../../shared/messages/en/server/backups.ts';
import { type Pupil, type SchoolClass, wasDeleted } from '../../../shared/school/class.ts';
import type { Sheet } from '../../../shared/school/column.ts';
import { keepingOnly } from '../../../shared/school/game-sheet.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { placesIn } from '../../store/school/gradebooks.ts';
import type { Place } from '../../store/table/documents.ts';
import { changeClass } from '../classes.ts';
import { mergedGame, mergedHeading, mergedLog, mergedRound, mergedWork } from './merging.ts';
import type { Outcome } from './outcome.ts';

// Restores the columns, work and practice in one part of a class. Only pupils who are on the site's list get any.

const WRITES_AT_ONCE = 20;

interface Restoring {
  runtime: Runtime;
  schoolClass: SchoolClass;
  done: Outcome;
}

/** Stores the backup's value, or merges it into the site's. Gives the value that then stands. */
async function mergeAt<Value>(
  { runtime, done }: Restoring,
  place: Place<Value>,
  saved: Value,
  merge: (here: Value, saved: Value) => Value,
): Promise<Value> {
  let before: Value | undefined;
  const after = await runtime.store.documents.change(place, (here) => {
    before = here;
    return here ? merge(here, saved) : saved;
  });
  done.compare(before, after);
  return after ?? saved;
}

/** Gives the pupils for whom `restore` says that the site's differs from the backup's. */
async function forEachPupil<Entry extends { pupil: string }>(
  { schoolClass }: Restoring,
  entries: Entry[],
  restore: (entry: Entry) => Promise<boolean>,
): Promise<Pupil[]> {
  async function restoreFor(pupil: Pupil): Promise<Pupil[]> {
    const entry = entries.find((one) => one.pupil === pupil.id);
    return entry && (await restore(entry)) ? [pupil] : [];
  }
  return (await pMap(schoolClass.pupils, restoreFor, { concurrency: WRITES_AT_ONCE })).flat();
}

/** Whether work and rulings that fit one sheet also fit the other. */
function isSameColumn(one: Sheet, other: Sheet): boolean {
  return one.kind === other.kind && (one.kind === 'game' || one.tasks.length === other.tasks.length);
}

/** The heading comes last, since that is what shows the column to anybody. */
async function restoreColumn(restoring: Restoring, { heading, sheet, work }: ColumnBackup): Promise<void> {
  const { schoolClass, done } = restoring;
  const { id, title } = heading;
  const places = placesIn(schoolClass.id);
  const isListed = (pupil: string): boolean => schoolClass.pupils.some((one) => one.id === pupil);
  const savedSheet = sheet.kind === 'game' ? keepingOnly(sheet, isListed) : sheet;
  const standing = await mergeAt<Sheet>(restoring, places.sheet(id), savedSheet, (here, saved) =>
    here.kind === 'game' && saved.kind === 'game' ? mergedGame(here, saved) : here,
  );
  if (!isSameColumn(standing, sheet)) return done.note(words.otherColumn({ title }));

  const differing = await forEachPupil(restoring, work, async ({ pupil, work: saved }) => {
    return !isDeepStrictEqual(await mergeAt(restoring, places.work(pupil, id), saved, mergedWork), saved);
  });
  const isHeadingKept = !isDeepStrictEqual(
    await mergeAt(restoring, places.heading(id), heading, mergedHeading),
    heading,
  );
  const isGameKept = standing.kind === 'game' && !isDeepStrictEqual(standing, savedSheet);
  if (isHeadingKept || isGameKept) done.note(words.columnStays({ title }));
  done.name(differing, (values) => words.workStays({ ...values, title }));
}

/** The log comes first, since it takes in the answers of a round that is then replaced. */
async function restorePractice(restoring: Restoring, saved: PracticeBackup): Promise<boolean> {
  const places = placesIn(restoring.schoolClass.id);
  const roundPlace = places.round(saved.pupil);
  const round = await restoring.runtime.store.documents.get(roundPlace);
  const standing: PracticeBackup = {
    ...saved,
    log: await mergeAt(restoring, places.log(saved.pupil), saved.log, (log) => mergedLog({ log, round }, saved)),
    ...(saved.round && { round: await mergeAt(restoring, roundPlace, saved.round, mergedRound) }),
  };
  return !isDeepStrictEqual(standing, saved);
}

export async function restoreMarks(
  runtime: Runtime,
  schoolClass: SchoolClass,
  { columns, practice }: ClassPart,
  done: Outcome,
): Promise<void> {
  const restoring = { runtime, schoolClass, done };
  const ids = new Set((await runtime.store.gradebooks.headings(schoolClass)).map(({ id }) => id));
  for (const column of columns) {
    const { id, title } = column.heading;
    if (!ids.has(id) && ids.size >= LIMITS.columns) {
      done.note(words.gradebookFull({ title, most: LIMITS.columns }));
      continue;
    }
    ids.add(id);
    if (wasDeleted(schoolClass, id)) {
      // While the class remembers the deletion, the column is hidden and the daily tidy erases it again.
      await changeClass(runtime, schoolClass.id, (old) => ({
        ...old,
        deleted: old.deleted.filter((one) => one.id !== id),
      }));
      done.note(words.columnBack({ title }));
    }
    await restoreColumn(restoring, column);
  }
  done.name(await forEachPupil(restoring, practice, (saved) => restorePractice(restoring, saved)), words.practiceStays);
}
