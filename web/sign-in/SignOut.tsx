import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/sign-out.ts';
import { pageRefusal } from '../api.ts';
import { classPage } from '../classes/requests.ts';
import { type Unprinted, unprintedByClass } from '../classes/unprinted.ts';
import { playable } from '../library/choice.ts';
import type { LocalPack } from '../library/drafts.ts';
import { editorAddress } from '../library/editing.ts';
import { hasFinished, saveDraft, unfinishedIn } from '../library/saving.ts';
import { Button } from '../parts/controls/Button.tsx';
import { Cancel, Dialog } from '../parts/controls/Dialog.tsx';
import { useForm } from '../parts/controls/use-form.ts';
import { Alert } from '../parts/page/Notice.tsx';
import { inLesson } from '../storage.ts';
import * as css from './SignOut.module.css';
import { signOut, unsavedWork } from './sign-out.ts';

function UnsavedPack({ draft, close }: { draft: LocalPack; close(): void }): JSX.Element {
  const count = unfinishedIn(draft);
  return (
    <li>
      <a href={editorAddress(draft)} dir="auto" onClick={close}>
        {playable(draft.pack).title}
      </a>
      {count > 0 && <p class="hint">{words.unfinished({ count })}</p>}
    </li>
  );
}

function UnprintedPasses({ classes, close }: { classes: Unprinted[]; close(): void }): JSX.Element {
  return (
    <>
      <p>{words.unprinted()}</p>
      <ul>
        {classes.map(({ classId, count }) => (
          <li key={classId}>
            <a href={classPage(classId, 'passes')} onClick={close}>
              {words.passes({ count })}
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Signs out, or ends the lesson, at once if that loses nothing, and otherwise asks first. */
export function SignOut(): JSX.Element {
  const [unsaved, setUnsaved] = useState<LocalPack[]>([]);
  const [unprinted, setUnprinted] = useState<Unprinted[]>([]);
  const hasUnsaved = unsaved.length > 0;

  function close(): void {
    setUnsaved([]);
    setUnprinted([]);
  }

  async function leaveIfSaved(): Promise<boolean> {
    const drafts = await unsavedWork();
    const passes = unprintedByClass();
    setUnsaved(drafts);
    setUnprinted(passes);
    if (drafts.length + passes.length === 0) await signOut();
    return drafts.length + passes.length === 0;
  }

  const leaving = useForm(leaveIfSaved);
  const discarding = useForm(() => signOut(unsaved));
  const saving = useForm(async () => {
    for (const draft of await unsavedWork()) if (draft.saved || hasFinished(draft)) await saveDraft(draft);
    if (!(await leaveIfSaved())) throw pageRefusal(words.stillUnsaved());
  });

  return (
    <>
      <Button aria-busy={leaving.busy} onClick={leaving.submit}>
        {inLesson ? words.endLesson() : words.signOut()}
      </Button>
      {(hasUnsaved || unprinted.length > 0) && (
        <Dialog heading={hasUnsaved ? words.saveFirst() : words.printFirst()} close={close}>
          <div class={css.unsaved}>
            {hasUnsaved && (
              <>
                <p>{words.unsaved({ count: unsaved.length })}</p>
                <ul>
                  {unsaved.map((draft) => (
                    <UnsavedPack key={draft.id} draft={draft} close={close} />
                  ))}
                </ul>
                <p class="hint">{words.savedBeside()}</p>
              </>
            )}
            {unprinted.length > 0 && <UnprintedPasses classes={unprinted} close={close} />}
            <Alert text={saving.error || discarding.error} />
          </div>
          {hasUnsaved && (
            <Button primary aria-busy={saving.busy} onClick={saving.submit}>
              {words.saveAndSignOut()}
            </Button>
          )}
          <Button onClick={() => saving.busy || discarding.submit()}>{words.discardAndSignOut()}</Button>
          <Cancel close={close} />
        </Dialog>
      )}
    </>
  );
}
