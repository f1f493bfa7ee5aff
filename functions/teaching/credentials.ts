import { range } from '../../shared/core/lists.ts';
import { CODE_LETTERS, PAIRING_LENGTH, PASS_LENGTH, tidyCode } from '../../shared/school/contract/codes.ts';
import type { Lesson } from '../../shared/school/contract/replies.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { PassClaim } from '../store/school/classes.ts';
import type { Store } from '../store/store.ts';
import { OWNER, teacherOf } from '../store/table/owned-ids.ts';
import { hashSecret, hashToken } from '../store/table/secrets.ts';

// Each kind of key has a shape of its own and names its item. So a room's token costs no read here, and nothing is
// cached: a key that is withdrawn stops working on every instance at once.

export interface SignedInTeacher {
  id: string;
  name?: string;
  /** Of the teacher's own key, even during a lesson. */
  keyHash: string;
  /** Present if the key is a classroom computer's. */
  lesson?: Lesson;
}

export function holdsOwnerKey(teacher: SignedInTeacher | undefined): boolean {
  return teacher?.id === OWNER && !teacher.lesson;
}

/** `name` is a teacher's id, or a classroom computer's code. */
export function keyFor(name: string, secret: string): string {
  return `${name}.${secret}`;
}

/** A code to type, made from one of our random tokens. */
export function codeFrom(token: string, length: number): string {
  const bytes = Buffer.from(token, 'base64url');
  const letters = range(length).map((place) => CODE_LETTERS[bytes.readUInt16BE(place * 2) % CODE_LETTERS.length]);
  return tidyCode(letters.join(''), length) as string;
}

async function keyholder(
  { store, settings }: Runtime,
  id: string,
  keyHash: string,
): Promise<SignedInTeacher | undefined> {
  if (id === OWNER) return keyHash === settings.ownerKeyHash ? { id, keyHash } : undefined;
  const teacher = await store.teachers.find(id);
  return teacher?.keyHash === keyHash ? { id, name: teacher.name, keyHash } : undefined;
}

/** Whose key this is: the owner's, an invited teacher's, or that of a classroom computer which one of them has paired. */
export async function teacherWith(
  runtime: Runtime,
  key: string | undefined,
  now: number,
): Promise<SignedInTeacher | undefined> {
  if (key === undefined) return undefined;
  const keyHash = hashSecret(key);
  if (keyHash === runtime.settings.ownerKeyHash) return keyholder(runtime, OWNER, keyHash);
  const [name = '', secret] = key.split('.');
  const code = secret && tidyCode(name, PAIRING_LENGTH);
  if (!code) return keyholder(runtime, teacherOf(key), keyHash);

  const pairing = await runtime.store.teachers.pairing(code, now);
  if (pairing?.keyHash !== keyHash || !pairing.teacher) return undefined;
  const teacher = await keyholder(runtime, pairing.teacher.id, pairing.teacher.keyHash);
  return teacher && { ...teacher, lesson: { code, endsAt: pairing.endsAt } };
}

export async function claimOfPass({ classes }: Store, typed: string | undefined): Promise<PassClaim | undefined> {
  const pass = typed && tidyCode(typed, PASS_LENGTH);
  return pass ? classes.claimOf(hashToken(pass)) : undefined;
}
