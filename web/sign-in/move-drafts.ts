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
import { teacherId } from './identity.ts';

// A visitor's drafts move in two steps, either of which may be cut short or made by two tabs at once. First each becomes
// the teacher's, in one transaction that also fixes its idempotency key. Then it is sent with that key.

export interface Move {
  draft: LocalPack;
  /** Why the library did not take it. It is tried again on the next visit to the teacher's home. */
  refusal?: string | undefined;
}

/** The drafts that were found in this browser, until the teacher has said whose they are. */
export const moves: Signal<Move[]> = signal([]);

/** A browser that cannot store drafts has none. */
async function drafts(): Promise<LocalPack[]> {
  return listDrafts().catch(() => []);
}

function isForTaking(draft: LocalPack): boolean {
  const teacher = teacherId();
  return teacher !== undefined && !teacherOf(draft) && !draft.leftBy?.includes(teacher);
}

async function claimDrafts(): Promise<void> {
  for (const { id } of (await drafts()).filter(isForTaking)) {
    await changeDraft(id, (kept) => (isForTaking(kept) ? { ...kept, moving: true } : kept));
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
  return { draft, refusal: problem?.detail };
}

async function moveAll(): Promise<number> {
  if (!inLesson) await recoverFromLesson();
  await claimDrafts();
  const tried = new Map<string, Move | undefined>();
  for (const { id } of (await drafts()).filter(({ moving }) => moving)) tried.set(id, await move(id));
  const untold = (await drafts())
    .filter(({ found, pack }) => found && pack.questions.length > 0)
    .map((draft) => ({ draft, refusal: tried.get(draft.id)?.refusal }));
  // The teacher's home reads its packs again at each change.
  if (untold.length + moves.peek().length > 0) moves.value = untold;
  return [...tried.values()].filter((made) => made && !made.refusal && hasFinished(made.draft)).length;
}

let latest: Promise<number> = Promise.resolve(0);

/** Gives how many drafts reached the library. If the browser's storage fails, the rest wait for the next time. */
export function moveDrafts(): Promise<number> {
  latest = latest.then(moveAll).catch(() => 0);
  return latest;
}
