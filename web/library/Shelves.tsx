import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/library.ts';
import type { Pack } from '../../shared/questions/schema.ts';
import { problemOf } from '../api.ts';
import { Button } from '../parts/controls/Button.tsx';
import { Cancel, Dialog } from '../parts/controls/Dialog.tsx';
import { Alert } from '../parts/page/Notice.tsx';
import { type Run, useErrands } from '../parts/requests/use-errands.ts';
import { useReply } from '../parts/requests/use-reply.ts';
import { navigate } from '../router.ts';
import { comeBackHere } from '../sign-in/destination.ts';
import { inLesson } from '../storage.ts';
import { teacherKey } from '../teacher-key.ts';
import type { PackChoice } from './choice.ts';
import { type Checked, currentShelves, type Shelved } from './current.ts';
import { changeDraft, deleteDraft, listDrafts, lockedDrafts } from './drafts.ts';
import { editListed, editorAddress } from './editing.ts';
import { GiftDialog } from './GiftDialog.tsx';
import * as css from './Library.module.css';
import { useNews } from './news.ts';
import { PlayAs } from './PlayAs.tsx';
import { deletePack, glanceAtLibrary, isOwn, type Listed, sharePack } from './requests.ts';
import { ShareDialog } from './ShareDialog.tsx';
import { saveDraft } from './saving.ts';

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
          {asking === 'play' && <PlayAs pack={pack ?? choice} play={(kind) => navigate(`/new/${kind}#${choice}`)} />}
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

/** A draft of the pack in this browser stays, as a pack of its own that only its teacher sees. */
async function deleteFromLibrary(id: string): Promise<void> {
  await deletePack(id);
  for (const draft of (await listDrafts()).filter(({ saved }) => saved?.id === id)) {
    await changeDraft(draft.id, (kept) => ({ ...kept, saved: undefined }));
  }
}

function savedFirst(one: Listed, other: Listed): number {
  return Number(one.builtIn) - Number(other.builtIn);
}

function stateOf({ draft: { saved }, standing }: Checked): string | undefined {
  if (standing !== 'level') return words[standing]();
  if (!saved) return teacherKey() && words.onlyHere();
  return saved.changed ? words.changed() : words.saved();
}

function DraftRow({ checked, run }: { checked: Checked; run: Run }): JSX.Element {
  const { draft, standing } = checked;
  const { id, pack, saved } = draft;
  const warning = saved && standing !== 'gone' ? words.staysInLibrary() : words.onlyCopy();
  return (
    <PackRow
      choice={`draft=${id}`}
      title={pack.title.trim() || words.untitled()}
      size={pack.questions.length}
      state={stateOf(checked)}
      pack={pack}
      deleting={{ warning, run: () => run(() => deleteDraft(id)) }}
    >
      {!saved && teacherKey() && <Button onClick={() => run(() => saveDraft(draft))}>{words.save()}</Button>}
      <a class="button" href={editorAddress(draft)}>
        {words.edit()}
      </a>
    </PackRow>
  );
}

interface ListedRowProps {
  listed: Listed;
  /** A draft in this browser has changes that the library's pack lacks. */
  changedHere: boolean;
  run: Run;
  refresh(): void;
}

function ListedRow({ listed, changedHere, run, refresh }: ListedRowProps): JSX.Element {
  const [asking, setAsking] = useState<'share' | 'give'>();
  const close = (): void => setAsking(undefined);
  const { id, title, size, builtIn, shared } = listed;
  const own = isOwn(listed);
  const deleting = { warning: words.leavesLibrary(), run: () => run(() => deleteFromLibrary(id)) };
  const sharedState = size > 0 ? words.shared() : words.sharedEmpty();
  const sharing = shared ? sharedState : words.private();

  async function share(): Promise<void> {
    await sharePack(id, true);
    close();
    refresh();
  }

  return (
    <PackRow
      choice={`pack=${id}`}
      title={title}
      size={size}
      state={builtIn ? words.builtIn() : sharing}
      deleting={own ? deleting : undefined}
    >
      {own && <Button onClick={() => setAsking('give')}>{words.give()}</Button>}
      {own && (
        <Button onClick={() => (shared ? run(() => sharePack(id, false)) : setAsking('share'))}>
          {shared ? words.unshare() : words.sharePack()}
        </Button>
      )}
      {(own || (builtIn && teacherKey())) && (
        <Button onClick={() => run(() => editListed(listed))}>{builtIn ? words.editCopy() : words.edit()}</Button>
      )}
      {own && asking === 'give' && <GiftDialog pack={listed} changedHere={changedHere} close={close} />}
      {own && asking === 'share' && (
        <ShareDialog title={title} size={size} share={share} close={close}>
          {changedHere && <p>{words.changesNotShared()}</p>}
        </ShareDialog>
      )}
    </PackRow>
  );
}

/** The library is listed even in a browser that cannot store drafts. */
async function readShelves(): Promise<Partial<Shelved> & { locked?: number; notStored?: string }> {
  try {
    return { ...(await currentShelves()), locked: teacherKey() ? 0 : (await lockedDrafts()).length };
  } catch (error) {
    return { library: await glanceAtLibrary(), notStored: problemOf(error).detail };
  }
}

export function Shelves(): JSX.Element {
  const [changes, setChanges] = useState(0);
  const refresh = (): void => setChanges((count) => count + 1);
  const { reply } = useReply(readShelves, [changes, useNews()]);
  const { drafts, library, locked = 0, notStored } = reply ?? {};
  const run = useErrands(refresh);
  const signIn = {
    link: (inside: string[]) => (
      <a href="/sign-in" onClick={comeBackHere}>
        {inside}
      </a>
    ),
  };
  return (
    <>
      <section class="panel" aria-labelledby="browser-packs">
        <h2 id="browser-packs">{inLesson ? words.inLesson() : words.inBrowser()}</h2>
        <Alert text={notStored} />
        {drafts?.length === 0 && locked === 0 && <p class="hint">{words.noDrafts()}</p>}
        <ul class={css.packRows}>
          {drafts?.map((checked) => (
            <DraftRow key={checked.draft.id} checked={checked} run={run} />
          ))}
        </ul>
        {locked > 0 && <p class="hint">{words.locked({ count: locked, ...signIn })}</p>}
      </section>
      <section class="panel" aria-labelledby="library-packs">
        <h2 id="library-packs">{words.inLibrary()}</h2>
        <Alert text={reply && !library ? words.noLibrary() : ''} />
        <ul class={css.packRows}>
          {library?.toSorted(savedFirst).map((listed) => (
            <ListedRow
              key={listed.id}
              listed={listed}
              changedHere={drafts?.some(({ draft: { saved } }) => saved?.id === listed.id && saved.changed) ?? false}
              run={run}
              refresh={refresh}
            />
          ))}
        </ul>
        {!teacherKey() && <p class="hint">{words.signIn(signIn)}</p>}
      </section>
    </>
  );
}
