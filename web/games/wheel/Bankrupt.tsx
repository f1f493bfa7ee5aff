import type { JSX } from 'preact';
import { points } from '../quiz/format.ts';
import * as css from './Moments.module.css';
import './tokens.css';

/** Takes the whole screen for a moment, while no clock runs. The headline says the same, and stays. */
export function Bankrupt({ lost }: { lost: number | undefined }): JSX.Element {
  return (
    <div class={css.bankrupt} aria-hidden="true">
      <b>Bankrupt</b>
      {lost ? <span>{points(-lost)}</span> : null}
    </div>
  );
}
