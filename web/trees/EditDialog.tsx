import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { LIMITS } from '../../shared/core/limits.ts';
import words from '../../shared/messages/en/site/trees.ts';
import { Dialog } from '../parts/controls/Dialog.tsx';
import { useForm } from '../parts/controls/use-form.ts';

interface Props {
  heading: string;
  confirm: string;
  work(): Promise<unknown>;
  close(): void;
  children: ComponentChildren;
}

/** Closes when its work is done, and stays open to show a refusal. */
export function EditDialog({ heading, confirm, work, close, children }: Props): JSX.Element {
  const form = useForm(() => work().then(close));
  return (
    <Dialog heading={heading} close={close}>
      <form onSubmit={form.submit}>
        {children}
        <p class="error" role="alert">
          {form.error}
        </p>
        <div class="row">
          <button type="button" class="button" onClick={close}>
            {words.cancel()}
          </button>
          <button type="submit" class="button primary" aria-busy={form.busy}>
            {confirm}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

interface TextProps extends Pick<Props, 'heading' | 'close'> {
  label: string;
  text: string;
  save(text: string): Promise<unknown>;
}

export function TextDialog({ label, text, save, ...dialog }: TextProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  return (
    <EditDialog {...dialog} confirm={words.save()} work={() => save(field.current?.value ?? text)}>
      <label>
        {label}
        <input ref={field} dir="auto" required pattern=".*\S.*" maxLength={LIMITS.treeTextLength} defaultValue={text} />
      </label>
    </EditDialog>
  );
}
