import type { JSX } from 'preact';
import { notice, refusal, retrying } from '../../api.ts';

/** The regions are always there: screen readers miss one that arrives together with its text. */
export function RequestNews(): JSX.Element {
  return (
    <>
      <p class="error" role="alert">
        {refusal.value?.sentence}
      </p>
      <p class="waiting" role="status">
        {retrying.value ? 'Still trying…' : null}
      </p>
      <p class="waiting" data-part="remark" role="status">
        {notice.value?.sentence}
      </p>
    </>
  );
}
