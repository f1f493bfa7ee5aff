// The server shows a pass once, so new passes wait in the tab until the teacher has printed them.
import type { ClassView, Passes } from '../../shared/school/contract/replies.ts';
import { keepWaiting, waiting } from './waiting.ts';

/** By class, and then by pupil. No name is kept, so a card follows a change of name. */
type Kept = Record<string, Record<string, string> | undefined>;

const KIND = 'unprinted-passes';

function kept(): Kept {
  return waiting(KIND);
}

export function keepPasses(classId: string, { pupils }: Passes): void {
  const added = Object.fromEntries(pupils.map(({ id, pass }) => [id, pass]));
  keepWaiting(KIND, classId, { ...kept()[classId], ...added });
}

export function unprintedPasses({ id: classId, pupils }: ClassView): Passes['pupils'] {
  const passes = kept()[classId] ?? {};
  return pupils.flatMap(({ id, name }) => (passes[id] ? { id, name, pass: passes[id] } : []));
}

export function forgetPasses(classId: string): void {
  keepWaiting(KIND, classId, undefined);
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
