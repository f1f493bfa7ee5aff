import { type Signal, signal } from '@preact/signals';
import { currentShelves } from '../library/current.ts';
import { holdsWork, type LocalPack, listDrafts, replaceDraft, teacherOf } from '../library/drafts.ts';
import { redirect } from '../router.ts';
import { inLesson } from '../storage.ts';
import { forgetDestination } from './destination.ts';
import { givenBack, isAsFound } from './found-drafts.ts';
import { forgetIdentity } from './identity.ts';
import { endLesson } from './lesson/lesson.ts';
import { forgetPaired } from './lesson/paired.ts';

/** Somebody has signed out in this tab, and nobody has signed in since. */
export const justLeft: Signal<boolean> = signal(false);

/**
 * The teacher's drafts that hold something which the library lacks, or may lack if it did not answer. A browser that
 * cannot store drafts has none.
 */
export async function unsavedWork(): Promise<LocalPack[]> {
  const shelves = await currentShelves().catch(() => undefined);
  return (shelves?.drafts ?? []).flatMap(({ draft, standing }) =>
    teacherOf(draft) && !isAsFound(draft) && (holdsWork(draft) || standing === 'unchecked') ? draft : [],
  );
}

/** Deletes drafts as they were shown, or gives them back if they were a visitor's. One that another tab has typed in since is left. */
export async function discard(drafts: LocalPack[]): Promise<void> {
  for (const { id, revision } of drafts)
    await replaceDraft(id, (kept) => (kept.revision === revision ? givenBack(kept) : kept));
}

/** Forgets the key, and with it every draft of the teacher's that the library has. Their rooms and passes follow the key. */
export async function signOut(discarding: LocalPack[] = []): Promise<void> {
  const own = (await listDrafts().catch(() => [])).filter(teacherOf);
  const spare = own.filter((draft) => isAsFound(draft) || !holdsWork(draft));
  await discard([...discarding, ...spare]);
  if (inLesson) return endLesson();
  justLeft.value = true;
  forgetPaired();
  forgetDestination();
  redirect('/sign-in');
  forgetIdentity();
}
