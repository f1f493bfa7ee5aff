import { ApiError, randomKey } from '../../shared/api/transport.ts';
import words from '../../shared/messages/en/site/drafts.ts';
import type { Pack } from '../../shared/questions/schema.ts';
import { OWNER, teacherId } from '../sign-in/identity.ts';
import { draftStore } from './draft-store.ts';
import { tellOtherTabs } from './news.ts';

/** A pack that is kept in this browser. */
export interface LocalPack {
  id: string;
  pack: Pack;
  /** Goes up whenever `pack` changes. */
  revision: number;
  /** The library pack that this edits, and whether this has anything that the library lacks. */
  saved?: { id: string; etag: string; changed: boolean } | undefined;
  /** The id of the only teacher who may see it. A visitor's draft has none. */
  teacher?: string | undefined;
  /** How earlier releases marked a draft of the owner's that was not in the library. */
  ownersCopy?: boolean;
  /** It was a visitor's until its teacher signed in, and has yet to be sent to their library. */
  moving?: boolean;
  /** What it held when it was a visitor's. That is kept for its author until the teacher says that they wrote it. */
  found?: Pick<LocalPack, 'pack' | 'revision'> | undefined;
  /** The teachers who have given this visitor's draft back, and so do not take it again. */
  leftBy?: string[] | undefined;
  /** The idempotency key of its next save, so that two tabs, or two tries, make one pack. */
  saveKey?: string | undefined;
}

export type Origin = Pick<LocalPack, 'saved' | 'teacher'>;

/** Turns a failure of the browser's storage into an `ApiError`, which forms know how to show. */
async function stored<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch {
    throw new ApiError({ status: 0, code: 'internal', title: '', detail: words.notStored() });
  }
}

/** Whose draft it is. Earlier releases named nobody, because only the owner had a library. */
export function teacherOf({ teacher, saved, ownersCopy }: LocalPack): string | undefined {
  return teacher ?? (saved || ownersCopy ? OWNER : undefined);
}

/** Whether the library has all of it, so that deleting it loses nothing. */
export function isSpare({ saved }: LocalPack): boolean {
  return saved?.changed === false;
}

/** Whether deleting it would lose something. A pack that was never written in is no loss. */
export function holdsWork(draft: LocalPack): boolean {
  return draft.saved ? !isSpare(draft) : draft.pack.questions.length > 0;
}

/**
 * A key that stops working hides its teacher's drafts, and deletes none. The server's data may have been lost, and then
 * these are the only copies.
 */
export function isLocked(draft: LocalPack): boolean {
  const teacher = teacherOf(draft);
  return teacher !== undefined && teacher !== teacherId();
}

async function allDrafts(): Promise<LocalPack[]> {
  const drafts = await stored(() => draftStore.all());
  return drafts.reverse();
}

/** Those that may be shown, newest first. */
export async function listDrafts(): Promise<LocalPack[]> {
  return (await allDrafts()).filter((draft) => !isLocked(draft));
}

/** The drafts of teachers who are not signed in. */
export async function lockedDrafts(): Promise<LocalPack[]> {
  return (await allDrafts()).filter(isLocked);
}

export async function readDraft(id: string): Promise<LocalPack | undefined> {
  const draft = await stored(() => draftStore.get(id));
  return draft && !isLocked(draft) ? draft : undefined;
}

export async function createDraft(pack: Pack, origin: Origin = {}): Promise<LocalPack> {
  // The store sorts by id, so an id begins with the time.
  const id = Date.now().toString(36) + randomKey().slice(0, 6);
  const draft: LocalPack = { id, pack, revision: 1, saveKey: randomKey(), teacher: teacherId(), ...origin };
  await stored(() => draftStore.update(id, () => draft));
  tellOtherTabs('anything');
  return draft;
}

type Change = (kept: LocalPack) => LocalPack | null;

/** Stores exactly what `change` gives, in one transaction, or deletes the draft for null. Gives what is stored afterwards. */
export async function replaceDraft(id: string, change: Change): Promise<LocalPack | undefined> {
  let before: LocalPack | undefined;
  let after: LocalPack | undefined;
  function replace(kept: LocalPack | undefined): LocalPack | undefined {
    before = kept;
    after = (kept && change(kept)) ?? undefined;
    return after;
  }
  await stored(() => draftStore.update(id, replace));
  const isTyping = after && before?.saved?.etag === after.saved?.etag && before?.teacher === after.teacher;
  if (after !== before) tellOtherTabs(isTyping ? 'typing' : 'anything');
  return after;
}

/** Like `replaceDraft`, but the next save is a new one, and a visitor's draft that a teacher changes becomes theirs. */
export function changeDraft(id: string, change: Change): Promise<LocalPack | undefined> {
  return replaceDraft(id, (kept) => {
    const changed = change(kept);
    if (!changed || changed === kept) return changed;
    const teacher = teacherOf(kept) ?? teacherId();
    const taken = teacher !== teacherOf(kept) && { found: { pack: kept.pack, revision: kept.revision } };
    return { ...changed, ...taken, saveKey: randomKey(), teacher };
  });
}

/**
 * Puts other questions in a draft, unless its own have changed since `seen` was read, when it gives nothing. Unless
 * `origin` says otherwise, the draft then has something that the library lacks.
 */
export async function writePack(seen: LocalPack, pack: Pack, origin?: Origin): Promise<LocalPack | undefined> {
  let isWritten = false;
  const after = await changeDraft(seen.id, (kept) => {
    isWritten = kept.revision === seen.revision;
    return isWritten ? { ...markChanged(kept), pack, revision: kept.revision + 1, ...origin } : kept;
  });
  return isWritten ? after : undefined;
}

export function markChanged(draft: LocalPack): LocalPack {
  return draft.saved?.changed === false ? { ...draft, saved: { ...draft.saved, changed: true } } : draft;
}

export async function deleteDraft(id: string): Promise<void> {
  await changeDraft(id, () => null);
}

export function copyOf(pack: Pack): Pack {
  return { ...pack, title: words.copyOf({ title: pack.title.slice(0, 190) }) };
}
