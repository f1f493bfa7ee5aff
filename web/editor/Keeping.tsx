import type { JSX } from 'preact';
import { useForm } from '../parts/controls/use-form.ts';
import type { Clash, Keeper } from './keeper.ts';
import * as css from './Workspace.module.css';

const CLASHES: Record<Clash, string> = {
  tab: 'This pack was changed in another tab, so your changes here are not saved.',
  library: 'The library’s pack has changed since you opened it, so yours was not saved over it.',
};

export function KeptState({ keeper }: { keeper: Keeper }): JSX.Element {
  const saved = keeper.saved.value;
  if (keeper.state.value === 'failed') return <p class={`${css.kept} ${css.need}`}>⚠ Not saved</p>;
  if (keeper.state.value === 'keeping') return <p class={`${css.kept} hint`}>Saving…</p>;
  return (
    <p class={`${css.kept} hint`}>
      {saved && !saved.changed ? 'Same as in the library' : 'Draft saved in this browser'}
    </p>
  );
}

/** Not a dialog: it arrives while someone is typing, and their next space must not answer it. */
export function ClashNotice({ keeper }: { keeper: Keeper }): JSX.Element {
  const clash = keeper.clash.value;
  const theirs = useForm(() => keeper.loadTheirs());
  const mine = useForm(() => keeper.keepCopy());
  return (
    <div class={css.clash} role="alert">
      {clash && (
        <div class={`waiting ${css.tools}`}>
          <p>
            {CLASHES[clash]} If you load theirs, Undo brings yours back. {theirs.error || mine.error}
          </p>
          <button type="button" class="button" onClick={theirs.submit}>
            Load theirs
          </button>
          <button type="button" class="button primary" onClick={mine.submit}>
            Keep mine as a copy
          </button>
        </div>
      )}
      {!clash && keeper.state.value === 'failed' && (
        <p class="error">This browser could not store the draft. Export the pack to keep your work.</p>
      )}
    </div>
  );
}
