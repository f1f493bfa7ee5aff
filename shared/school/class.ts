import { DAY_MS } from '../core/days.ts';
import { LIMITS } from '../core/limits.ts';
import { groupBy } from '../core/lists.ts';
import { nameKey } from '../core/name-key.ts';
import { refuse } from '../core/problem.ts';
import words from '../messages/en/server/school.ts';

export interface Pupil {
  id: string;
  name: string;
  passHash: string;
  /** Of the pass before this one. It is kept so that its item can still be erased if that was cut short. */
  formerHash?: string | undefined;
}

/**
 * A pupil or a column that was deleted. It is remembered for as long as a room lasts, so that the erasing can be
 * finished if it was cut short, and so that a room does not file a deleted game again.
 */
export interface Deleted {
  kind: 'pupil' | 'column';
  id: string;
  at: number;
  /** A pupil's last pass, and the one before it. */
  passHashes: string[];
}

export interface SchoolClass {
  id: string;
  name: string;
  pupils: Pupil[];
  /** To within a day. */
  usedAt: number;
  deleted: Deleted[];
  /** Set once the class itself is deleted. It then has no name and no pupils. */
  deletedAt?: number;
}

/** A class that has been unused for too long is gone, even if nothing has erased it yet. */
export function isLive({ usedAt, deletedAt }: SchoolClass, now: number): boolean {
  return deletedAt === undefined && now - usedAt <= (LIMITS.classDays + 1) * DAY_MS;
}

export function wasDeleted({ deleted }: SchoolClass, id: string): boolean {
  return deleted.some((one) => one.id === id);
}

export function pupilOf({ pupils }: SchoolClass, id: string): Pupil {
  return pupils.find((pupil) => pupil.id === id) ?? refuse('not_found', words.noSuchPupil());
}

export function requireFitList(pupils: { name: string }[]): void {
  if (pupils.length > LIMITS.pupils) refuse('too_large', words.tooManyPupils({ most: LIMITS.pupils }));
  for (const [, second] of groupBy(pupils, ({ name }) => nameKey(name)).values()) {
    if (second) refuse('name_taken', words.sameName({ name: second.name }));
  }
}

/** Adds the pupils that the class has never had, so that a request which is run twice adds them once. */
export function withPupils(old: SchoolClass, added: Pupil[]): SchoolClass {
  const known = new Set([...old.pupils, ...old.deleted].map(({ id }) => id));
  const pupils = [...old.pupils, ...added.filter(({ id }) => !known.has(id))];
  requireFitList(pupils);
  return { ...old, pupils };
}

export function withPupilRenamed(old: SchoolClass, id: string, name: string): SchoolClass {
  const renamed = pupilOf(old, id);
  const pupils = old.pupils.map((pupil) => (pupil === renamed ? { ...pupil, name } : pupil));
  requireFitList(pupils);
  return { ...old, pupils };
}

/** A request that is run again changes nothing, even if another has replaced its pass meanwhile. */
export function withNewPasses(old: SchoolClass, replaced: Pupil[]): SchoolClass {
  const hashes = new Map(replaced.map(({ id, passHash }) => [id, passHash]));
  const pupils = old.pupils.map((pupil) => {
    const passHash = hashes.get(pupil.id) ?? pupil.passHash;
    const isNew = passHash !== pupil.passHash && passHash !== pupil.formerHash;
    return isNew ? { ...pupil, passHash, formerHash: pupil.passHash } : pupil;
  });
  return { ...old, pupils };
}

/** `id` is a pupil's or a column's. */
export function without(old: SchoolClass, id: string, at: number): SchoolClass {
  if (wasDeleted(old, id)) return old;
  const pupil = old.pupils.find((one) => one.id === id);
  const passHashes = [pupil?.passHash ?? [], pupil?.formerHash ?? []].flat();
  const deleted: Deleted = { kind: pupil ? 'pupil' : 'column', id, at, passHashes };
  return { ...old, pupils: old.pupils.filter((one) => one !== pupil), deleted: [...old.deleted, deleted] };
}

export function asDeleted(old: SchoolClass, at: number): SchoolClass {
  const emptied = old.pupils.reduce((left, { id }) => without(left, id, at), old);
  return { ...emptied, name: '', deletedAt: old.deletedAt ?? at };
}
