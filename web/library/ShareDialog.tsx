import type { ComponentChildren, JSX } from 'preact';
import words from '../../shared/messages/en/site/sharing.ts';
import { Button } from '../parts/controls/Button.tsx';
import { Cancel, Dialog } from '../parts/controls/Dialog.tsx';
import { useForm } from '../parts/controls/use-form.ts';
import { Alert } from '../parts/page/Notice.tsx';
import * as css from './ShareDialog.module.css';

interface Props {
  title: string;
  /** How many questions would be shared. */
  size: number;
  /** Something in `children` must be settled first. */
  blocked?: boolean;
  share(): Promise<unknown>;
  close(): void;
  /** Whatever else should be known first. */
  children?: ComponentChildren;
}

/** Says what sharing gives away, before a pack is shared. */
export function ShareDialog({ title, size, blocked, share, close, children }: Props): JSX.Element {
  const form = useForm(share);
  return (
    <Dialog heading={words.ask({ title })} close={close}>
      <div class={css.terms}>
        {size > 0 ? (
          <>
            <p>{words.anyonePlays({ count: size })}</p>
            <p class="waiting">{words.answersShow()}</p>
          </>
        ) : (
          <p class="waiting">{words.empty()}</p>
        )}
        {children}
        <Alert text={form.error} />
      </div>
      <div class="row">
        <Cancel close={close} />
        <Button primary disabled={size === 0 || blocked} aria-busy={form.busy} onClick={form.submit}>
          {words.confirm()}
        </Button>
      </div>
    </Dialog>
  );
}
