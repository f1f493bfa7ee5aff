// The server shows a pass once. Until the teacher has printed them, new passes wait in the tab's own storage, where a
// reload or Back does not lose them.
import type { ClassView, Passes } from '../../shared/school/contract/replies.ts';
import { tabStore } from '../storage.ts';

/** By class, and then by pupil. No name is kept, so a card follows a change of name. */
type Kept = Record<string, Record<string, string> | undefined>;

const KEY = 'unprinted-passes';

function kept(): Kept {
  return tabStore.read<Kept>(KEY) ?? {};
}

export function keepPasses(classId: string, { pupils }: Passes): void {
  const added = Object.fromEntries(pupils.map(({ id, pass }) => [id, pass]));
  tabStore.write(KEY, { ...kept(), [classId]: { ...kept()[classId], ...added } });
}

export function unprintedPasses({ id: classId, pupils }: ClassView): Passes['pupils'] {
  const passes = kept()[classId] ?? {};
  return pupils.flatMap(({ id, name }) => (passes[id] ? { id, name, pass: passes[id] } : []));
}

export function forgetPasses(classId: string): void {
  tabStore.write(KEY, { ...kept(), [classId]: undefined });
}

export function forgetAllPasses(): void {
  tabStore.write(KEY, undefined);
}
