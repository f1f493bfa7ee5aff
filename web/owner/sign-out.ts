import { currentShelves } from '../library/current.ts';
import { changeDraft, copyOf, isOwners, isSpare, type LocalPack, listDrafts, writePack } from '../library/drafts.ts';
import { linkDraft, sendDraft } from '../library/saving.ts';
import { keepTeacherKey } from '../teacher-key.ts';

/**
 * The owner's drafts that hold something which the library lacks, or may lack if it did not answer. A browser that
 * cannot store drafts has none.
 */
export async function unsavedWork(): Promise<LocalPack[]> {
  const shelves = await currentShelves().catch(() => undefined);
  return (shelves?.drafts ?? []).flatMap(({ draft, standing }) =>
    isOwners(draft) && (!isSpare(draft) || standing === 'unchecked') ? draft : [],
  );
}

/** A draft whose pack was changed elsewhere is saved beside it, so that neither version is lost. */
export async function saveWork(draft: LocalPack): Promise<void> {
  const link = await sendDraft(draft);
  if (link) return linkDraft(draft, link);
  const copy = draft.saved && (await writePack(draft, copyOf(draft.pack), { saved: undefined, ownersCopy: true }));
  if (copy) await saveWork(copy);
}

/** Deletes drafts as they were shown. One that another tab has typed in since is left. */
export async function discard(drafts: LocalPack[]): Promise<void> {
  for (const { id, revision } of drafts) await changeDraft(id, (kept) => (kept.revision === revision ? null : kept));
}

/** Forgets the key, and with it every draft of the owner's that the library has. */
export async function signOut(discarding: LocalPack[] = []): Promise<void> {
  const spare = (await listDrafts().catch(() => [])).filter(isSpare);
  await discard([...discarding, ...spare]);
  keepTeacherKey(undefined);
}
