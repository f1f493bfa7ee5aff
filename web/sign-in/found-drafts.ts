import { randomKey } from '../../shared/api/transport.ts';
import { problemOf } from '../api.ts';
import { type LocalPack, lockedDrafts, readDraft, replaceDraft, teacherOf } from '../library/drafts.ts';
import { deletePack } from '../library/requests.ts';

// Signing in takes the drafts that it finds, which on a shared computer may be a colleague's. So until the teacher says
// that a draft is their own, it leaves them by becoming a visitor's again, as it was found.

/** Whether it holds only what its visitor wrote, so that giving it back loses nothing of the teacher's. */
export function isAsFound({ found, revision }: LocalPack): boolean {
  return found?.revision === revision;
}

/** The visitor's draft that this was, if any. A teacher whose library has it does not take it a second time. */
export function givenBack(draft: LocalPack, isForGood = draft.saved !== undefined): LocalPack | null {
  const { id, found, revision, leftBy = [] } = draft;
  const teacher = teacherOf(draft);
  if (!found || !teacher) return null;
  return {
    id,
    pack: found.pack,
    revision: revision + 1,
    saveKey: randomKey(),
    leftBy: isForGood ? [...leftBy, teacher] : leftBy,
  };
}

export async function confirmOwn({ id }: LocalPack): Promise<void> {
  await replaceDraft(id, (kept) => ({ ...kept, found: undefined }));
}

/** Takes a draft out of the teacher's library, and leaves it in the browser for its author. */
export async function disown({ id }: LocalPack): Promise<void> {
  const draft = await readDraft(id);
  if (draft?.found && draft.saved) {
    await deletePack(draft.saved.id).catch((error: unknown) => {
      if (problemOf(error).status !== 404) throw error;
    });
  }
  await replaceDraft(id, (kept) => givenBack(kept, true) ?? kept);
}

/** A key that stops working hides its teacher's drafts, which must not hide a visitor's from its author. */
export async function giveBackHidden(): Promise<void> {
  for (const { id } of (await lockedDrafts()).filter(isAsFound)) {
    await replaceDraft(id, (kept) => (isAsFound(kept) ? givenBack(kept) : kept));
  }
}
