import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/shell.ts';
import { retrying } from '../api.ts';
import * as css from './TopBar.module.css';

/** Trouble with the connection. It has a place in the top bar, so that it covers no question, clock or button. */
export function Reception({ online }: { online: boolean }): JSX.Element {
  const trouble = retrying.value ? words.retrying() : null;
  return (
    <p class={`waiting ${css.reception}`} role="status">
      {online ? trouble : words.offline()}
    </p>
  );
}
