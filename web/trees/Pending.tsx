import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/pending.ts';

/** Stands in for a reply that has not come, or was refused. */
export function Pending({ error }: { error: string | undefined }): JSX.Element {
  return (
    <p key={error} class={error ? 'error' : 'hint'} role={error ? 'alert' : 'status'}>
      {error ?? words.waiting()}
    </p>
  );
}
