import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { LIMITS } from '../../shared/core/limits.ts';
import words from '../../shared/messages/en/site/editor.ts';
import * as css from './QuestionForm.module.css';

export function Field({ label, children }: { label: string; children(id: string): ComponentChildren }): JSX.Element {
  const id = useId();
  return (
    <div class={css.field}>
      <label for={id}>{label}</label>
      {children(id)}
    </div>
  );
}

interface Props<Value> {
  label: string;
  value: Value | undefined;
  set(value: Value): void;
}

/** Shows a line break where a real one cannot stand: in a one-line field, or inside one item of a list. */
const BREAK = '↵';
const withSigns = (text: string): string => text.replaceAll('\n', BREAK);
const withBreaks = (text: string): string => text.replaceAll(BREAK, '\n');

function breakOnShiftEnter(event: KeyboardEvent): void {
  if (event.key !== 'Enter' || !event.shiftKey) return;
  event.preventDefault();
  const field = event.currentTarget as HTMLInputElement;
  field.setRangeText(BREAK, field.selectionStart ?? 0, field.selectionEnd ?? 0, 'end');
  field.dispatchEvent(new Event('input', { bubbles: true }));
}

export function TextField({
  label,
  value = '',
  set,
  ...input
}: Props<string> & { maxLength?: number; list?: string }): JSX.Element {
  return (
    <Field label={label}>
      {(id) => (
        <input
          id={id}
          type="text"
          dir="auto"
          autocomplete="off"
          maxLength={LIMITS.questionLength}
          {...input}
          value={withSigns(value)}
          onKeyDown={breakOnShiftEnter}
          onInput={(event) => set(withBreaks(event.currentTarget.value))}
        />
      )}
    </Field>
  );
}

export function LinesField({ label, value = [], set }: Props<string[]>): JSX.Element {
  return (
    <Field label={label}>
      {(id) => (
        <textarea
          id={id}
          dir="auto"
          placeholder={words.onePerLine()}
          rows={Math.min(6, Math.max(2, value.length))}
          value={value.map(withSigns).join('\n')}
          onKeyDown={breakOnShiftEnter}
          onInput={(event) => set(event.currentTarget.value.split('\n').map(withBreaks))}
        />
      )}
    </Field>
  );
}

export function NumberField({ label, value, set, max }: Props<number | undefined> & { max: number }): JSX.Element {
  function read(input: HTMLInputElement): void {
    const number = Number.parseInt(input.value.replace(/[^\d.]/g, ''), 10);
    set(Number.isNaN(number) ? undefined : Math.min(max, number));
  }
  return (
    <Field label={label}>
      {(id) => <input id={id} inputMode="numeric" value={value ?? ''} onInput={(event) => read(event.currentTarget)} />}
    </Field>
  );
}

export function PickField<Value>({
  label,
  value,
  set,
  choices,
}: Props<Value> & { choices: [Value, string][] }): JSX.Element {
  const picked = choices.findIndex(([choice]) => choice === value);
  return (
    <Field label={label}>
      {(id) => (
        <select
          id={id}
          value={picked}
          onChange={(event) => set(choices[Number(event.currentTarget.value)]?.[0] as Value)}
        >
          {picked < 0 && (
            <option value={-1} disabled>
              {words.pickOne()}
            </option>
          )}
          {choices.map(([, name], index) => (
            <option key={index} value={index}>
              {name}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
