import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/library.ts';
import type { Pack } from '../../shared/questions/schema.ts';
import { Dialog } from '../parts/controls/Dialog.tsx';
import { navigate } from '../router.ts';
import type { PackChoice } from './choice.ts';
import { PlayAs } from './PlayAs.tsx';

interface Props {
  choice: PackChoice;
  title: string;
  size: number;
  state: string | undefined;
  pack?: Pack;
  /** Left out where the pack cannot be deleted. */
  deleting?: { warning: string; run(): void } | undefined;
  children: ComponentChildren;
}

export function PackRow({ choice, title, size, state, pack, deleting, children }: Props): JSX.Element {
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
        {deleting && (
          <button type="button" class="button" onClick={() => setAsking('delete')}>
            {words.delete()}
          </button>
        )}
        <button type="button" class="button primary" onClick={() => setAsking('play')}>
          {words.play()}
        </button>
      </fieldset>
      {asking && (
        <Dialog heading={asking === 'play' ? title : words.askDelete({ title })} close={close}>
          {asking === 'play' && <PlayAs pack={pack} play={(kind) => navigate(`/new/${kind}#${choice}`)} />}
          {asking === 'delete' && <p>{deleting?.warning}</p>}
          <div class="row">
            <button type="button" class="button" onClick={close}>
              {words.cancel()}
            </button>
            {asking === 'delete' && (
              <button type="button" class="button primary" onClick={deleting?.run}>
                {words.confirmDelete()}
              </button>
            )}
          </div>
        </Dialog>
      )}
    </li>
  );
}
