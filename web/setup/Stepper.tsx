import type { JSX } from 'preact';
import * as css from './Stepper.module.css';

interface Props {
  label: string;
  /** What is counted, for the buttons' names. */
  things: string;
  value: number;
  least: number;
  most: number;
  step(by: 1 | -1): void;
}

export function Stepper({ label, things, value, least, most, step }: Props): JSX.Element {
  return (
    <div class={css.stepper}>
      <span class="hint">{label}</span>
      <button
        type="button"
        class="button"
        aria-label={`Fewer ${things}`}
        disabled={value <= least}
        onClick={() => step(-1)}
      >
        −
      </button>
      <output aria-label={label}>{value}</output>
      <button
        type="button"
        class="button"
        aria-label={`More ${things}`}
        disabled={value >= most}
        onClick={() => step(1)}
      >
        +
      </button>
    </div>
  );
}
