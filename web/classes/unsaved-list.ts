import type { Entry } from './roster.ts';
import { keepWaiting, waiting } from './waiting.ts';

/** Stands for the id of a class that has yet to be made. */
export const NEW_CLASS = 'new';

/** The form that adds pupils, as it stands. */
interface UnsavedList {
  className?: string;
  /** What is in the box, and not yet on the list. */
  typed?: string;
  entries?: Entry[];
}

export function unsavedList(classId: string): UnsavedList {
  return waiting<UnsavedList>('unsaved-lists')[classId] ?? {};
}

export function keepList(classId: string, changes: UnsavedList): void {
  keepWaiting('unsaved-lists', classId, { ...unsavedList(classId), ...changes });
}

export function forgetList(classId: string): void {
  keepWaiting('unsaved-lists', classId, undefined);
}
