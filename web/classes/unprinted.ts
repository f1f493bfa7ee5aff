// The server shows a pass once. Until the teacher has printed them, new passes wait in the tab's own storage, where a
// reload or Back does not lose them.
import type { ClassView, Passes } from '../../shared/school/contract/replies.ts';
import { followIdentity, teacherId } from '../sign-in/identity.ts';
import { tabStore } from '../storage.ts';

/** By class, and then by pupil. No name is kept, so a card follows a change of name. */
type Kept = Record<string, Record<string, string> | undefined>;

const KEY = 'unprinted-passes';
const TEACHER_KEY = 'unprinted-by';

function kept(): Kept {
  return tabStore.read<Kept>(KEY) ?? {};
}

export function keepPasses(classId: string, { pupils }: Passes): void {
  const added = Object.fromEntries(pupils.map(({ id, pass }) => [id, pass]));
  tabStore.write(KEY, { ...kept(), [classId]: { ...kept()[classId], ...added } });
  tabStore.write(TEACHER_KEY, teacherId());
}

export function unprintedPasses({ id: classId, pupils }: ClassView): Passes['pupils'] {
  const passes = kept()[classId] ?? {};
  return pupils.flatMap(({ id, name }) => (passes[id] ? { id, name, pass: passes[id] } : []));
}

export function forgetPasses(classId: string): void {
  tabStore.write(KEY, { ...kept(), [classId]: undefined });
}

export interface Unprinted {
  classId: string;
  count: number;
}

/** What signing out would lose. */
export function unprintedByClass(): Unprinted[] {
  return Object.entries(kept())
    .map(([classId, passes]) => ({ classId, count: Object.keys(passes ?? {}).length }))
    .filter(({ count }) => count > 0);
}

/** A pass opens its pupil's work, so none stays in a tab once its teacher has gone. */
export function forgetAbsentTeachersPasses(): void {
  const teacher = teacherId();
  if (teacher && teacher === tabStore.read(TEACHER_KEY)) return;
  tabStore.write(KEY, undefined);
  tabStore.write(TEACHER_KEY, undefined);
}

followIdentity(forgetAbsentTeachersPasses);
