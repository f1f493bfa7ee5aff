import { changeDraft, isSpare, type LocalPack, listDrafts, markChanged, readDraft, writePack } from './drafts.ts';
import { fetchPack, glanceAtLibrary, type Listed } from './requests.ts';

// A pack can be in the library, in a draft and in a tab's memory. One rule says which is current: a copy with no
// changes of its own follows the one that it was made from, and if both have changed, a person chooses.
// This file applies it between a draft and the library, and `editor/keeper.ts` between a tab and its draft.

/** How a draft stands with the library. `level` is that the library has nothing newer, or never had the pack. */
export type Standing = 'level' | 'clash' | 'gone' | 'unchecked';

export interface Checked {
  draft: LocalPack;
  standing: Standing;
  /** The library's entry for it. */
  listed?: Listed | undefined;
}

export interface Shelved {
  drafts: Checked[];
  /** Undefined if the library did not answer. */
  library: Listed[] | undefined;
}

/** Compression on the way may have made one of them weak. */
export function isSameVersion(one: string, other = ''): boolean {
  return one.replace('W/', '') === other.replace('W/', '');
}

/** Puts the library's pack in a draft. Gives nothing if the draft has changed meanwhile. */
export async function takeFromLibrary(draft: LocalPack, id: string): Promise<LocalPack | undefined> {
  const { pack, etag } = await fetchPack(id);
  return writePack(draft, pack, { saved: { id, etag, changed: false } });
}

/** `draft` must have been read before `library` was, or a pack that was saved in between would seem deleted. */
async function catchUp(draft: LocalPack, library: Listed[] | undefined): Promise<Checked> {
  const { saved } = draft;
  if (!saved) return { draft, standing: 'level' };
  if (!library) return { draft, standing: 'unchecked' };
  const listed = library.find(({ id }) => id === saved.id);
  if (!listed) {
    // It is now the only copy, and so no longer spare.
    const mark = (kept: LocalPack): LocalPack => (kept.saved?.id === saved.id ? markChanged(kept) : kept);
    return { draft: (isSpare(draft) && (await changeDraft(draft.id, mark))) || draft, standing: 'gone' };
  }
  if (isSameVersion(saved.etag, listed.etag)) return { draft, standing: 'level', listed };
  if (saved.changed) return { draft, standing: 'clash', listed };
  try {
    const taken = await takeFromLibrary(draft, saved.id);
    if (taken) return { draft: taken, standing: 'level', listed };
    // Another tab wrote first, most likely to catch up too.
    return (await currentDraft(draft.id)) ?? { draft, standing: 'unchecked' };
  } catch {
    return { draft, standing: 'unchecked' };
  }
}

/** A draft, brought up to date with the library where that loses nothing. */
export async function currentDraft(id: string): Promise<Checked | undefined> {
  const draft = await readDraft(id);
  if (!draft?.saved) return draft && catchUp(draft, undefined);
  const library = await glanceAtLibrary();
  // Asking may have shown that the teacher's key is no longer valid, which locks the draft.
  return (await readDraft(id)) && catchUp(draft, library);
}

/** Every draft brought up to date in the same way, and the library's list. */
export async function currentShelves(): Promise<Shelved> {
  const before = await listDrafts();
  const library = await glanceAtLibrary();
  const shown = new Set((await listDrafts()).map(({ id }) => id));
  const drafts = await Promise.all(before.filter(({ id }) => shown.has(id)).map((draft) => catchUp(draft, library)));
  return { drafts, library };
}
