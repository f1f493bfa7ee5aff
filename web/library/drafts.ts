import { createStore, del, get, set, update, values } from 'idb-keyval';
import { ApiError, randomKey } from '../../shared/api/transport.ts';
import words from '../../shared/messages/en/site/drafts.ts';
import type { Pack } from '../../shared/questions/schema.ts';

/** A pack that is kept in this browser. */
export interface LocalPack {
  id: string;
  pack: Pack;
  revision: number;
  /** The library pack that this edits, and whether it has been changed since it was opened or saved. */
  saved?: { id: string; etag: string; changed: boolean };
}

const store = createStore('primetime', 'packs');

/** Turns a failure of the browser's storage into an `ApiError`, which forms know how to show. */
async function stored<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch {
    throw new ApiError({ status: 0, code: 'internal', title: '', detail: words.notStored() });
  }
}

/** Newest first. */
export async function listDrafts(): Promise<LocalPack[]> {
  return (await stored(() => values<LocalPack | undefined>(store))).filter((draft) => draft !== undefined).reverse();
}

export function readDraft(id: string): Promise<LocalPack | undefined> {
  return stored(() => get<LocalPack>(id, store));
}

export async function createDraft(pack: Pack, saved?: LocalPack['saved']): Promise<LocalPack> {
  // The store sorts by id, so an id begins with the time.
  const id = Date.now().toString(36) + randomKey().slice(0, 6);
  const draft: LocalPack = { id, pack, revision: 1, ...(saved && { saved }) };
  await stored(() => set(id, draft, store));
  return draft;
}

/** Gives the draft with its new revision, or `stale` if another tab has changed or deleted it since it was read. */
export async function writeDraft(draft: LocalPack): Promise<LocalPack | 'stale'> {
  let result: LocalPack | 'stale' = 'stale';
  function replace(kept: LocalPack | undefined): LocalPack | undefined {
    if (kept?.revision !== draft.revision) return kept;
    result = { ...draft, revision: draft.revision + 1 };
    return result;
  }
  await stored(() => update<LocalPack | undefined>(draft.id, replace, store));
  return result;
}

export function deleteDraft(id: string): Promise<void> {
  return stored(() => del(id, store));
}
