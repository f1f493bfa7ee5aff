import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/editor.ts';
import { useForm } from '../parts/controls/use-form.ts';
import type { Keeper } from './keeper.ts';
import * as css from './Workspace.module.css';

export function KeptState({ keeper }: { keeper: Keeper }): JSX.Element {
  const saved = keeper.saved.value;
  if (keeper.state.value === 'failed') return <p class={`${css.kept} ${css.need}`}>⚠ {words.notSaved()}</p>;
  if (keeper.state.value === 'keeping') return <p class={`${css.kept} hint`}>{words.saving()}</p>;
  return <p class={`${css.kept} hint`}>{saved && !saved.changed ? words.sameAsLibrary() : words.draftSaved()}</p>;
}

/** This is not a dialog, because it appears while someone is typing and their next space would press its button. */
export function ClashNotice({ keeper }: { keeper: Keeper }): JSX.Element {
  const clash = keeper.clash.value;
  const theirs = useForm(() => keeper.loadTheirs());
  const mine = useForm(() => keeper.keepCopy());
  return (
    <div class={css.clash} role="alert">
      {clash && (
        <div class={`waiting ${css.tools}`}>
          <p>
            {words[`${clash}Clash`]()} {words.clashHint()} {theirs.error || mine.error}
          </p>
          <button type="button" class="button" onClick={theirs.submit}>
            {words.loadTheirs()}
          </button>
          <button type="button" class="button primary" onClick={mine.submit}>
            {words.keepCopy()}
          </button>
        </div>
      )}
      {!clash && keeper.state.value === 'failed' && <p class="error">{words.notStored()}</p>}
    </div>
  );
}
