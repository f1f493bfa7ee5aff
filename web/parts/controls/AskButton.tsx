import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import words from '../../../shared/messages/en/site/ask.ts';
import { Alert } from '../page/Notice.tsx';
import * as css from './AskButton.module.css';
import { Cancel, Dialog } from './Dialog.tsx';
import * as fieldCss from './Field.module.css';
import { useForm } from './use-form.ts';

interface AskProps {
  /** The button's words, and a fuller name for it where a list has many. */
  label: string;
  fullLabel?: string;
  /** The dialog's heading. By default it is the button's name. */
  heading?: string;
  hint?: string;
  /** The words of the button that goes ahead. */
  yes?: string;
  look?: 'primary' | 'danger';
  run(fields: FormData): Promise<unknown>;
  children?: ComponentChildren;
}

const LOOKS = { plain: 'button', primary: 'button primary', danger: `button ${css.danger}` };

/** The dialog alone, for a control that asks only sometimes. */
export function Asking({ close, ...props }: AskProps & { close(): void }): JSX.Element {
  const { label, fullLabel = label, heading = fullLabel, hint, yes = words.save(), look, run, children } = props;
  const element = useRef<HTMLFormElement>(null);
  const form = useForm(() => run(new FormData(element.current ?? undefined)).then(close));
  return (
    <Dialog heading={heading} close={close}>
      <form ref={element} class={css.asking} onSubmit={form.submit}>
        {hint && <p class="hint">{hint}</p>}
        {children}
        <Alert text={form.error} />
        <div class="row">
          <Cancel close={close} />
          <button type="submit" class={LOOKS[look ?? 'primary']} aria-busy={form.busy}>
            {yes}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

/** A button that asks first, in a dialog that may hold fields. A refusal leaves it open, with what was typed. */
export function AskButton(props: AskProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button
        type="button"
        class={LOOKS[props.look ?? 'plain']}
        aria-label={props.fullLabel}
        onClick={() => setAsking(true)}
      >
        {props.label}
      </button>
      {isAsking && <Asking {...props} close={() => setAsking(false)} />}
    </>
  );
}

/** A field of the dialog, which `run` finds under `name`. */
export function TextField({ label, name, value }: { label: string; name: string; value: string }): JSX.Element {
  return (
    <label class={fieldCss.field}>
      {label}
      <input name={name} dir="auto" required autocomplete="off" defaultValue={value} />
    </label>
  );
}
