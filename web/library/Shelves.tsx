import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ownerKey } from '../owner-key.ts';
import { type Run, useErrands } from '../parts/requests/use-errands.ts';
import { useReply } from '../parts/requests/use-reply.ts';
import { deleteDraft, type LocalPack, listDrafts, writeDraft } from './drafts.ts';
import { editListed, editorAddress } from './editing.ts';
import * as css from './Library.module.css';
import { PackRow } from './PackRow.tsx';
import { deletePack, type Listed, listPacks, sharePack } from './requests.ts';

/** A copy in this browser stays, as a pack of its own. */
async function deleteFromLibrary(id: string): Promise<void> {
  await deletePack(id);
  for (const { saved, ...draft } of await listDrafts()) if (saved?.id === id) await writeDraft(draft);
}

function savedFirst(one: Listed, other: Listed): number {
  return Number(one.builtIn) - Number(other.builtIn);
}

function DraftRow({ draft, run }: { draft: LocalPack; run: Run }): JSX.Element {
  const { id, pack, saved } = draft;
  const warning = saved ? 'What was saved to the library stays there.' : 'It is kept nowhere else.';
  return (
    <PackRow
      choice={`draft=${id}`}
      title={pack.title.trim() || 'Untitled'}
      size={pack.questions.length}
      state={saved && (saved.changed ? 'Changed since it was saved' : 'Saved to the library')}
      pack={pack}
      deleting={{ warning, run: () => run(() => deleteDraft(id)) }}
    >
      <a class="button" href={editorAddress(draft)}>
        Edit
      </a>
    </PackRow>
  );
}

function ListedRow({ listed, run }: { listed: Listed; run: Run }): JSX.Element {
  const { id, title, size, builtIn, shared } = listed;
  const owner = Boolean(ownerKey());
  const deleting = { warning: 'It leaves the library for everyone.', run: () => run(() => deleteFromLibrary(id)) };
  const sharing = shared ? 'Shared' : 'Private';
  return (
    <PackRow
      choice={`pack=${id}`}
      title={title}
      size={size}
      state={builtIn ? 'Built in' : sharing}
      deleting={owner && !builtIn ? deleting : undefined}
    >
      {owner && !builtIn && (
        <button type="button" class="button" onClick={() => run(() => sharePack(id, !shared))}>
          {shared ? 'Make private' : 'Share'}
        </button>
      )}
      {owner && (
        <button type="button" class="button" onClick={() => run(() => editListed(listed))}>
          {builtIn ? 'Edit a copy' : 'Edit'}
        </button>
      )}
    </PackRow>
  );
}

export function Shelves(): JSX.Element {
  const [changes, setChanges] = useState(0);
  const drafts = useReply(listDrafts, [changes]);
  const library = useReply(listPacks, [changes]);
  const run = useErrands(() => setChanges((count) => count + 1));
  return (
    <>
      <section class="panel" aria-labelledby="browser-packs">
        <h2 id="browser-packs">In this browser</h2>
        <p class="error" role="alert">
          {drafts.error}
        </p>
        {drafts.reply?.length === 0 && <p class="hint">Packs that you import or write are kept here.</p>}
        <ul class={css.packRows}>
          {drafts.reply?.map((draft) => (
            <DraftRow key={draft.id} draft={draft} run={run} />
          ))}
        </ul>
      </section>
      <section class="panel" aria-labelledby="library-packs">
        <h2 id="library-packs">In the library</h2>
        <p class="error" role="alert">
          {library.error}
        </p>
        <ul class={css.packRows}>
          {library.reply?.toSorted(savedFirst).map((listed) => (
            <ListedRow key={listed.id} listed={listed} run={run} />
          ))}
        </ul>
        {!ownerKey() && (
          <p class="hint">
            <a href="/owner">Sign in as the owner</a> to save packs here and share them.
          </p>
        )}
      </section>
    </>
  );
}
