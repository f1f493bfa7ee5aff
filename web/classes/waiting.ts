// What a teacher has yet to print or save waits in the tab's own storage, where a reload or Back does not lose it.
import { followIdentity, teacherId } from '../sign-in/identity.ts';
import { tabStore } from '../storage.ts';

const KINDS = ['unprinted-passes', 'unsaved-lists'] as const;
const TEACHER_KEY = 'unprinted-by';

type Kind = (typeof KINDS)[number];

/** By class. */
export function waiting<Value>(kind: Kind): Record<string, Value | undefined> {
  return tabStore.read(kind) ?? {};
}

export function keepWaiting(kind: Kind, classId: string, value: unknown): void {
  tabStore.write(kind, { ...waiting(kind), [classId]: value });
  tabStore.write(TEACHER_KEY, teacherId());
}

/** A pass opens its pupil's work and a list has names, so neither stays in a tab once its teacher has gone. */
export function forgetAbsentTeachersWork(): void {
  const teacher = teacherId();
  if (teacher && teacher === tabStore.read(TEACHER_KEY)) return;
  for (const key of [...KINDS, TEACHER_KEY]) tabStore.write(key, undefined);
}

followIdentity(forgetAbsentTeachersWork);
