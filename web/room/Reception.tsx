import type { JSX } from 'preact';
import { retrying } from '../api.ts';
import * as css from './TopBar.module.css';

/** Trouble with the connection. It has a place in the top bar, so that it covers no question, clock or button. */
export function Reception({ online }: { online: boolean }): JSX.Element {
  const trouble = retrying.value ? 'Still trying…' : null;
  return (
    <p class={`waiting ${css.reception}`} role="status">
      {online ? trouble : 'No signal. Trying…'}
    </p>
  );
}
