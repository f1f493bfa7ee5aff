import { type Signal, signal } from '@preact/signals';
import { forgetAllPasses } from '../classes/unprinted.ts';
import { currentShelves } from '../library/current.ts';
import { changeDraft, holdsWork, type LocalPack, listDrafts } from '../library/drafts.ts';
import { redirect } from '../router.ts';
import { inLesson } from '../storage.ts';
import { forgetDestination } from './destination.ts';
import { forgetIdentity } from './identity.ts';
import { endLesson } from './lesson/lesson.ts';
import { forgetPaired } from './lesson/paired.ts';
import { claimDrafts } from './move-drafts.ts';

/** Somebody has signed out in this tab, and nobody has signed in since. */
export const justLeft: Signal<boolean> = signal(false);

/**
 * The teacher's drafts that hold something which the library lacks, or may lack if it did not answer. A browser that
 * cannot store drafts has none.
 */
export async function unsavedWork(): Promise<LocalPack[]> {
  const shelves = await claimDrafts()
    .then(currentShelves)
    .catch(() => undefined);
  return (shelves?.drafts ?? []).flatMap(({ draft, standing }) =>
    holdsWork(draft) || standing === 'unchecked' ? draft : [],
  );
}

/** Deletes drafts as they were shown. One that another tab has typed in since is left. */
export async function discard(drafts: LocalPack[]): Promise<void> {
  for (const { id, revision } of drafts) await changeDraft(id, (kept) => (kept.revision === revision ? null : kept));
}

/** Forgets the key, and with it every draft of the teacher's that the library has. */
export async function signOut(discarding: LocalPack[] = []): Promise<void> {
  const spare = (await listDrafts().catch(() => [])).filter((draft) => !holdsWork(draft));
  await discard([...discarding, ...spare]);
  if (inLesson) return endLesson();
  justLeft.value = true;
  forgetPaired();
  forgetAllPasses();
  forgetDestination();
  redirect('/sign-in');
  forgetIdentity();
}
