import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/editor.ts';
import { isSpare } from '../library/drafts.ts';
import { Button } from '../parts/controls/Button.tsx';
import { useForm } from '../parts/controls/use-form.ts';
import { timeOfDay } from '../parts/text/time-of-day.ts';
import { inLesson } from '../storage.ts';
import { teacherKey } from '../teacher-key.ts';
import type { Keeper } from './keeper.ts';
import * as css from './Workspace.module.css';

function keptWords({ state, draft, seen, doubt }: Keeper): string {
  if (state.value === 'keeping') return words.saving();
  if (!isSpare(draft.value) || doubt.value) {
    if (inLesson) return words.savedForLesson();
    return teacherKey() && !doubt.value ? words.notInLibrary() : words.draftSaved();
  }
  if (!seen.value) return words.checking();
  return words.sameAsLibrary({ time: timeOfDay(seen.value.at) });
}

export function KeptState({ keeper }: { keeper: Keeper }): JSX.Element {
  const isKept = keeper.state.value === 'kept' || keeper.state.value === 'keeping';
  if (!isKept) return <p class={`${css.kept} ${css.need}`}>⚠ {words.notSaved()}</p>;
  return <p class={`${css.kept} hint`}>{keptWords(keeper)}</p>;
}

/** Why the pack may not be the current one, with the buttons that settle it. */
function Doubt({ keeper }: { keeper: Keeper }): JSX.Element | null {
  const doubt = keeper.doubt.value;
  const hasTheirs = doubt === 'overtaken' || doubt === 'clash';
  const theirs = useForm(() => keeper.loadTheirs());
  const mine = useForm(() => keeper.keepCopy());
  if (!doubt) return null;
  return (
    <div class={`waiting ${css.tools}`}>
      <p>
        {words[doubt]()} {hasTheirs && words.clashHint()} {theirs.error || mine.error}
      </p>
      {hasTheirs && (
        <Button aria-busy={theirs.busy} onClick={theirs.submit}>
          {words.loadTheirs()}
        </Button>
      )}
      {keeper.mustChoose.value && (
        <Button primary onClick={mine.submit}>
          {words.keepCopy()}
        </Button>
      )}
    </div>
  );
}

/** For a dialog that takes the pack out, which covers the page's own notice. */
export function DoubtNote({ keeper }: { keeper: Keeper }): JSX.Element {
  return (
    <div class={css.doubt} role="alert">
      <Doubt keeper={keeper} />
    </div>
  );
}

/** This is not a dialog, because it appears while someone is typing and their next space would press its button. */
export function DoubtNotice({ keeper }: { keeper: Keeper }): JSX.Element {
  return (
    <div class={css.clash} role="alert">
      <Doubt keeper={keeper} />
      {keeper.state.value === 'failed' && <p class="error">{words.notStored()}</p>}
    </div>
  );
}
