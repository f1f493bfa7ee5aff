import { type Signal, signal } from '@preact/signals';
import { attempt } from '../api.ts';
import { keepTabDrafts, tabDrafts } from '../library/draft-store.ts';
import {
  changeDraft,
  createDraft,
  isLocked,
  type LocalPack,
  listDrafts,
  readDraft,
  teacherOf,
} from '../library/drafts.ts';
import { hasFinished, saveDraft } from '../library/saving.ts';
import { inLesson } from '../storage.ts';

// A visitor's drafts move in two steps, either of which may be cut short or made by two tabs at once. First each becomes
// the teacher's, in one transaction that also fixes its idempotency key. Then it is sent with that key.

export interface Move {
  draft: LocalPack;
  /** Why the library did not take it. It is tried again on the next visit to the teacher's home. */
  refusal?: string | undefined;
}

/** What this tab has moved or tried to, until the teacher has read it. */
export const moves: Signal<Move[]> = signal([]);

/** A browser that cannot store drafts has none. */
async function drafts(): Promise<LocalPack[]> {
  return listDrafts().catch(() => []);
}

/** Makes the visitor's drafts the signed-in teacher's, so that no later teacher gets them. */
export async function claimDrafts(): Promise<void> {
  for (const { id } of (await drafts()).filter((draft) => !teacherOf(draft))) {
    await changeDraft(id, (kept) => (teacherOf(kept) ? kept : { ...kept, moving: true }));
  }
}

/** What the teacher left unsaved in this tab's last lesson joins their other drafts, if they come back by their link. */
async function recoverFromLesson(): Promise<void> {
  for (const { id, pack, saved } of tabDrafts().filter((draft) => !isLocked(draft))) {
    await createDraft(pack, { saved });
    keepTabDrafts(tabDrafts().filter((draft) => draft.id !== id));
  }
}

async function move(id: string): Promise<Move | undefined> {
  const draft = await readDraft(id);
  if (!draft?.moving) return undefined;
  const problem = !draft.saved && hasFinished(draft) ? await attempt(() => saveDraft(draft)) : null;
  if (!problem) await changeDraft(id, (kept) => (kept.moving ? { ...kept, moving: false } : kept));
  return draft.pack.questions.length > 0 ? { draft, refusal: problem?.detail } : undefined;
}

async function moveAll(): Promise<number> {
  if (!inLesson) await recoverFromLesson();
  await claimDrafts();
  let count = 0;
  for (const { id } of (await drafts()).filter(({ moving }) => moving)) {
    const made = await move(id);
    if (!made) continue;
    moves.value = [...moves.value.filter(({ draft }) => draft.id !== id), made];
    if (!made.refusal && hasFinished(made.draft)) count++;
  }
  return count;
}

let latest: Promise<number> = Promise.resolve(0);

/** Gives how many drafts reached the library. If the browser's storage fails, the rest wait for the next time. */
export function moveDrafts(): Promise<number> {
  latest = latest.then(moveAll).catch(() => 0);
  return latest;
}
