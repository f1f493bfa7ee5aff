import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from './Dialog.tsx';

interface Props {
  label: string;
  question: string;
  hint: string;
  no: string;
  yes: string;
  /** Gives false if it was refused, and then the question stays open. */
  run(): Promise<boolean>;
}

/** A button that asks before it acts. */
export function ConfirmButton({ label, question, hint, no, yes, run }: Props): JSX.Element {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setAsking(true)}>
        {label}
      </button>
      {asking && (
        <Dialog heading={question} close={close}>
          <p class="hint">{hint}</p>
          <div class="row">
            <button type="button" class="button" onClick={close}>
              {no}
            </button>
            <button type="button" class="button primary" onClick={async () => (await run()) && close()}>
              {yes}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
