import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import * as css from './Segments.module.css';

interface Props<Value> {
  legend: string;
  choices: [value: Value, label: string][];
  value: unknown;
  pick(value: Value): void;
}

/** Radio buttons, as a row of lit keys. */
export function Segments<Value>({ legend, choices, value, pick }: Props<Value>): JSX.Element {
  const name = useId();
  return (
    <fieldset class={css.segments} data-part="segments">
      <legend>{legend}</legend>
      {choices.map(([choice, label]) => (
        <label key={JSON.stringify(choice)}>
          <input
            type="radio"
            class={css.wholeLabel}
            name={name}
            checked={choice === value}
            onChange={() => pick(choice)}
          />
          <span>{label}</span>
        </label>
      ))}
    </fieldset>
  );
}
