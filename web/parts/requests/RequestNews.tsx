import type { JSX } from 'preact';
import words from '../../../shared/messages/en/site/shell.ts';
import { notice, refusal, retrying } from '../../api.ts';
import { Alert } from '../page/Notice.tsx';
import * as css from './RequestNews.module.css';

/** The live regions stay on the page while empty, because screen readers miss one that arrives with its text. */
export function RequestNews(): JSX.Element {
  return (
    <>
      <Alert text={refusal.value?.sentence} />
      <p class="waiting" role="status">
        {retrying.value ? words.retrying() : null}
      </p>
      <p class="waiting" data-part="remark" role="status">
        {notice.value?.sentence}
      </p>
    </>
  );
}

/** News goes below the host's buttons, which may be needed just then. They take one row or two. */
export function Toast(): JSX.Element {
  const buttons = (refusal.value || notice.value) && document.querySelector('[data-part="show"] > header nav');
  return (
    <div
      class={css.toasts}
      data-part="toasts"
      style={{ marginTop: `${buttons?.getBoundingClientRect().bottom ?? 0}px` }}
    >
      <RequestNews />
    </div>
  );
}
