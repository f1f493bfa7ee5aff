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

export function Toast(): JSX.Element {
  return (
    <div class={css.toasts} data-part="toasts">
      <RequestNews />
    </div>
  );
}
