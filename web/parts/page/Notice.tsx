import type { ComponentChildren, JSX } from 'preact';
import words from '../../../shared/messages/en/site/shell.ts';
import * as css from './Notice.module.css';

interface Props {
  heading: string;
  text: string;
  children?: ComponentChildren;
}

/** A message under a TV test card, shown in place of a page that is missing or did not load. */
export function Notice({ heading, text, children }: Props): JSX.Element {
  return (
    <div class={css.notice} data-part="notice">
      <div class={css.testCard} />
      <h1>{heading}</h1>
      <p class="hint">{text}</p>
      <div class="row">{children}</div>
    </div>
  );
}

/** It stays on the page while empty, because screen readers miss a live region that arrives with its text. */
export function Alert({ text }: { text: string | undefined }): JSX.Element {
  return (
    <p class="error" role="alert">
      {text || null}
    </p>
  );
}

export function Loading(): JSX.Element {
  return (
    <div class={css.notice} data-part="notice" data-loading role="status">
      <div class={css.testCard} />
      <p class="hint">{words.tuning()}</p>
    </div>
  );
}

/** Shown until the room's first view arrives. */
export function TuningIn({ online }: { online: boolean }): JSX.Element {
  if (online) return <Loading />;
  return <Notice heading={words.noSignal()} text={words.noServer()} />;
}

/** Stands in for a reply that has not come, or was refused. */
export function Pending({ error }: { error: string | undefined }): JSX.Element {
  return (
    <p key={error} class={error ? 'error' : 'hint'} role={error ? 'alert' : 'status'}>
      {error ?? words.pending()}
    </p>
  );
}
