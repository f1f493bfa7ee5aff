import type { ComponentChildren, JSX } from 'preact';
import * as css from './Notice.module.css';

interface Props {
  heading: string;
  text: string;
  children?: ComponentChildren;
}

/** A test card, for when there is no show to put on. */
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

export function Loading(): JSX.Element {
  return (
    <div class={css.notice} data-part="notice" data-loading role="status">
      <div class={css.testCard} />
      <p class="hint">Tuning in…</p>
    </div>
  );
}

/** Until a room first answers. */
export function TuningIn({ online }: { online: boolean }): JSX.Element {
  if (online) return <Loading />;
  return <Notice heading="No signal" text="The server cannot be reached. Check the connection: we will keep trying." />;
}
