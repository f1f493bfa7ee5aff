import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './Button.tsx';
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
      <Button onClick={() => setAsking(true)}>{label}</Button>
      {asking && (
        <Dialog heading={question} close={close}>
          <p class="hint">{hint}</p>
          <div class="row">
            <Button onClick={close}>{no}</Button>
            <Button primary onClick={async () => (await run()) && close()}>
              {yes}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
