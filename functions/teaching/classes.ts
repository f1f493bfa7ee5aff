import { DAY_MS } from '../../shared/core/days.ts';
import { LIMITS } from '../../shared/core/limits.ts';
import { refuse } from '../../shared/core/problem.ts';
import words from '../../shared/messages/en/server/school.ts';
import { isLive, type Pupil, type SchoolClass, wasDeleted } from '../../shared/school/class.ts';
import { type Column, isShown } from '../../shared/school/column.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { PassClaim } from '../store/school/classes.ts';
import { placesIn } from '../store/school/gradebooks.ts';
import type { Store } from '../store/store.ts';
import { isId, teacherOf } from '../store/table/owned-ids.ts';

/** A pupil whose pass their class's list has confirmed. */
export interface Learner {
  schoolClass: SchoolClass;
  pupil: Pupil;
}

function refuseClass(): never {
  return refuse('not_found', words.noSuchClass());
}

export function refusePass(): never {
  return refuse('unauthorized', words.badPass());
}

export function refuseColumn(): never {
  return refuse('not_found', words.noSuchColumn());
}

export async function liveClasses({ store, now }: Runtime, teacher: string): Promise<SchoolClass[]> {
  return (await store.classes.list(teacher)).filter((one) => isLive(one, now()));
}

export async function liveClass({ store, now }: Runtime, id: string): Promise<SchoolClass> {
  const found = await store.classes.find(id);
  return found && isLive(found, now()) ? found : refuseClass();
}

/** Refuses if the class has been deleted meanwhile. */
export async function changeClass(
  { store, now }: Runtime,
  id: string,
  change: (old: SchoolClass) => SchoolClass,
): Promise<SchoolClass> {
  const changed = await store.classes.change(id, (old) => (old && isLive(old, now()) ? change(old) : refuseClass()));
  return changed ?? refuseClass();
}

/** Puts off the day on which the class lapses. It writes at most once a day. */
export async function noteUse(runtime: Runtime, schoolClass: SchoolClass): Promise<SchoolClass> {
  const now = runtime.now();
  const isStale = ({ usedAt }: SchoolClass): boolean => now - usedAt >= DAY_MS;
  if (!isStale(schoolClass)) return schoolClass;
  return changeClass(runtime, schoolClass.id, (old) => (isStale(old) ? { ...old, usedAt: now } : old));
}

/** One of this teacher's classes, which they are about to use. */
export async function teachersClass(runtime: Runtime, id: string, teacher: string): Promise<SchoolClass> {
  return teacherOf(id) === teacher ? noteUse(runtime, await liveClass(runtime, id)) : refuseClass();
}

export function confirmedLearner(
  schoolClass: SchoolClass | undefined,
  { id, passHash }: PassClaim,
  now: number,
): Learner {
  if (!schoolClass || !isLive(schoolClass, now)) refusePass();
  const pupil = schoolClass.pupils.find((one) => one.id === id && one.passHash === passHash) ?? refusePass();
  return { schoolClass, pupil };
}

export async function learnerWith({ store, now }: Runtime, claim: PassClaim): Promise<Learner> {
  return confirmedLearner(await store.classes.find(claim.classId), claim, now());
}

export async function requireSpareColumn({ gradebooks }: Store, schoolClass: SchoolClass): Promise<void> {
  const { length } = await gradebooks.headings(schoolClass);
  if (length >= LIMITS.columns) refuse('too_large', words.tooManyColumns({ most: LIMITS.columns }));
}

export async function findColumn({ documents }: Store, schoolClass: SchoolClass, id: string): Promise<Column> {
  if (!isId(id) || wasDeleted(schoolClass, id)) refuseColumn();
  const places = placesIn(schoolClass.id);
  const [heading, sheet] = await documents.readAll([places.heading(id), places.sheet(id)]);
  return heading.value && isShown(sheet.value) ? { heading: heading.value, sheet: sheet.value } : refuseColumn();
}
