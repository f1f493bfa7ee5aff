import type { JSX } from 'preact';
import { Button } from '../parts/controls/Button.tsx';
import * as css from './Stepper.module.css';

interface Props {
  label: string;
  /** The names of the two buttons. */
  fewer: string;
  more: string;
  value: number;
  least: number;
  most: number;
  step(by: 1 | -1): void;
}

export function Stepper({ label, fewer, more, value, least, most, step }: Props): JSX.Element {
  return (
    <div class={css.stepper}>
      <span class="hint">{label}</span>
      <Button aria-label={fewer} disabled={value <= least} onClick={() => step(-1)}>
        −
      </Button>
      <output aria-label={label}>{value}</output>
      <Button aria-label={more} disabled={value >= most} onClick={() => step(1)}>
        +
      </Button>
    </div>
  );
}
