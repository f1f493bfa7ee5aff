import { createStore, del, get, update, values } from 'idb-keyval';
import { inLesson, tabStore } from '../storage.ts';
import type { LocalPack } from './drafts.ts';

type Kept = LocalPack | undefined;

interface DraftStore {
  /** Oldest first. */
  all(): Promise<LocalPack[]>;
  get(id: string): Promise<Kept>;
  /** Reads and writes in one step. The draft is deleted if `replace` gives nothing. */
  update(id: string, replace: (kept: Kept) => Kept): Promise<void>;
}

const database = createStore('primetime', 'packs');

const inBrowser: DraftStore = {
  all: async () => (await values<Kept>(database)).filter((draft) => draft !== undefined),
  get: (id) => get(id, database),
  async update(id: string, replace: (kept: Kept) => Kept): Promise<void> {
    let after: Kept;
    function replaceAndNote(kept: Kept): Kept {
      after = replace(kept);
      return after;
    }
    await update<Kept>(id, replaceAndNote, database);
    if (!after) await del(id, database);
  },
};

/** The drafts of a lesson. Any that could not be saved stay in the tab when it ends, for their teacher to come back to. */
export function tabDrafts(): LocalPack[] {
  return tabStore.read<LocalPack[]>('drafts') ?? [];
}

export function keepTabDrafts(drafts: LocalPack[]): void {
  tabStore.write('drafts', drafts.length > 0 ? drafts : undefined);
}

const inTab: DraftStore = {
  all: async () => [...tabDrafts()],
  get: async (id) => tabDrafts().find((draft) => draft.id === id),
  async update(id: string, replace: (kept: Kept) => Kept): Promise<void> {
    const drafts = new Map(tabDrafts().map((draft) => [draft.id, draft]));
    const after = replace(drafts.get(id));
    if (after) drafts.set(id, after);
    else drafts.delete(id);
    keepTabDrafts([...drafts.values()]);
  },
};

/** A lesson writes nothing to the browser's database, and does not see the drafts that others have left there. */
export const draftStore: DraftStore = inLesson ? inTab : inBrowser;
