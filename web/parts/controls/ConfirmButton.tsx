import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';

interface Question {
  question: string;
  hint: string;
  no: string;
  yes: string;
  /** Gives false if it was refused, and then the question stays open. */
  run(): Promise<boolean>;
}

export function Confirmation({ question, hint, no, yes, run, close }: Question & { close(): void }): JSX.Element {
  return (
    <Dialog heading={question} close={close}>
      <p class="hint">{hint}</p>
      <div class="row">
        <Button onClick={close}>{no}</Button>
        <Button primary onClick={async () => (await run()) && close()}>
          {yes}
        </Button>
      </div>
    </Dialog>
  );
}

/** A button that asks before it acts. */
export function ConfirmButton({
  label,
  primary,
  ...question
}: Question & { label: string; primary?: boolean }): JSX.Element {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button primary={primary} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {asking && <Confirmation {...question} close={() => setAsking(false)} />}
    </>
  );
}
