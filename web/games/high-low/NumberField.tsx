import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import words from '../../../shared/messages/en/site/games/high-low/options.ts';
import * as css from './Options.module.css';

interface Props {
  label: string;
  value: number;
  least: number;
  most: number;
  /** Allows any number above `least`. */
  fractions?: boolean;
  change(value: number): void;
}

/** Half-typed text stays in the box, where the form's own check catches it. Only good numbers are passed on. */
export function NumberField({ label, value, least, most, fractions = false, change }: Props): JSX.Element {
  const [typed, setTyped] = useState({ text: String(value), value });
  function onInput({ currentTarget: box }: { currentTarget: HTMLInputElement }): void {
    box.setCustomValidity(fractions && box.valueAsNumber === least ? words.tooSmall({ least }) : '');
    setTyped({ text: box.value, value: box.validity.valid ? box.valueAsNumber : value });
    if (box.validity.valid) change(box.valueAsNumber);
  }
  return (
    <label class={css.numberField}>
      <span>{label}</span>
      <input
        type="number"
        required
        min={least}
        max={most}
        step={fractions ? 'any' : 1}
        value={typed.value === value ? typed.text : value}
        onInput={onInput}
      />
    </label>
  );
}
