import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/library.ts';
import type { Pack } from '../../shared/questions/schema.ts';
import { ownerKey } from '../owner-key.ts';
import { Button } from '../parts/controls/Button.tsx';
import { Cancel, Dialog } from '../parts/controls/Dialog.tsx';
import { Alert } from '../parts/page/Notice.tsx';
import { type Run, useErrands } from '../parts/requests/use-errands.ts';
import { useReply } from '../parts/requests/use-reply.ts';
import { navigate } from '../router.ts';
import type { PackChoice } from './choice.ts';
import { deleteDraft, type LocalPack, listDrafts, writeDraft } from './drafts.ts';
import { editListed, editorAddress } from './editing.ts';
import * as css from './Library.module.css';
import { PlayAs } from './PlayAs.tsx';
import { deletePack, type Listed, listPacks, sharePack } from './requests.ts';

interface PackRowProps {
  choice: PackChoice;
  title: string;
  size: number;
  state: string | undefined;
  pack?: Pack;
  /** Left out where the pack cannot be deleted. */
  deleting?: { warning: string; run(): void } | undefined;
  children: ComponentChildren;
}

function PackRow({ choice, title, size, state, pack, deleting, children }: PackRowProps): JSX.Element {
  const [asking, setAsking] = useState<'play' | 'delete'>();
  const close = (): void => setAsking(undefined);
  return (
    <li>
      <div>
        <h3 dir="auto">{title}</h3>
        <p class="hint">{[words.questions({ count: size }), state].filter(Boolean).join(' · ')}</p>
      </div>
      <fieldset aria-label={title}>
        {children}
        {deleting && <Button onClick={() => setAsking('delete')}>{words.delete()}</Button>}
        <Button primary onClick={() => setAsking('play')}>
          {words.play()}
        </Button>
      </fieldset>
      {asking && (
        <Dialog heading={asking === 'play' ? title : words.askDelete({ title })} close={close}>
          {asking === 'play' && <PlayAs pack={pack} play={(kind) => navigate(`/new/${kind}#${choice}`)} />}
          {asking === 'delete' && <p>{deleting?.warning}</p>}
          <div class="row">
            <Cancel close={close} />
            {asking === 'delete' && (
              <Button primary onClick={deleting?.run}>
                {words.confirmDelete()}
              </Button>
            )}
          </div>
        </Dialog>
      )}
    </li>
  );
}

/** A draft of the pack in this browser is kept, and no longer linked to the library. */
async function deleteFromLibrary(id: string): Promise<void> {
  await deletePack(id);
  for (const { saved, ...draft } of await listDrafts()) if (saved?.id === id) await writeDraft(draft);
}

function savedFirst(one: Listed, other: Listed): number {
  return Number(one.builtIn) - Number(other.builtIn);
}

function DraftRow({ draft, run }: { draft: LocalPack; run: Run }): JSX.Element {
  const { id, pack, saved } = draft;
  const warning = saved ? words.staysInLibrary() : words.onlyCopy();
  return (
    <PackRow
      choice={`draft=${id}`}
      title={pack.title.trim() || words.untitled()}
      size={pack.questions.length}
      state={saved && (saved.changed ? words.changed() : words.saved())}
      pack={pack}
      deleting={{ warning, run: () => run(() => deleteDraft(id)) }}
    >
      <a class="button" href={editorAddress(draft)}>
        {words.edit()}
      </a>
    </PackRow>
  );
}

function ListedRow({ listed, run }: { listed: Listed; run: Run }): JSX.Element {
  const { id, title, size, builtIn, shared } = listed;
  const owner = Boolean(ownerKey());
  const deleting = { warning: words.leavesLibrary(), run: () => run(() => deleteFromLibrary(id)) };
  const sharing = shared ? words.shared() : words.private();
  return (
    <PackRow
      choice={`pack=${id}`}
      title={title}
      size={size}
      state={builtIn ? words.builtIn() : sharing}
      deleting={owner && !builtIn ? deleting : undefined}
    >
      {owner && !builtIn && (
        <Button onClick={() => run(() => sharePack(id, !shared))}>
          {shared ? words.unshare() : words.sharePack()}
        </Button>
      )}
      {owner && (
        <Button onClick={() => run(() => editListed(listed))}>{builtIn ? words.editCopy() : words.edit()}</Button>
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
        <h2 id="browser-packs">{words.inBrowser()}</h2>
        <Alert text={drafts.error} />
        {drafts.reply?.length === 0 && <p class="hint">{words.noDrafts()}</p>}
        <ul class={css.packRows}>
          {drafts.reply?.map((draft) => (
            <DraftRow key={draft.id} draft={draft} run={run} />
          ))}
        </ul>
      </section>
      <section class="panel" aria-labelledby="library-packs">
        <h2 id="library-packs">{words.inLibrary()}</h2>
        <Alert text={library.error} />
        <ul class={css.packRows}>
          {library.reply?.toSorted(savedFirst).map((listed) => (
            <ListedRow key={listed.id} listed={listed} run={run} />
          ))}
        </ul>
        {!ownerKey() && <p class="hint">{words.signIn({ link: (inside) => <a href="/owner">{inside}</a> })}</p>}
      </section>
    </>
  );
}
