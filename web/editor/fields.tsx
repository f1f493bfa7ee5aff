import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { LIMITS } from '../../shared/core/limits.ts';
import words from '../../shared/messages/en/site/editor.ts';
import * as css from './QuestionForm.module.css';

interface FieldProps {
  label: string;
  /** A line under the control. */
  hint?: string | undefined;
  children(id: string, hintId: string | undefined): ComponentChildren;
}

export function Field({ label, hint, children }: FieldProps): JSX.Element {
  const id = useId();
  const hintId = hint && `${id}-hint`;
  return (
    <div class={css.field}>
      <label for={id}>{label}</label>
      {children(id, hintId)}
      {hint && (
        <p id={hintId} class="hint">
          {hint}
        </p>
      )}
    </div>
  );
}

interface Props<Value> {
  label: string;
  hint?: string;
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

interface LineProps extends Omit<Props<string>, 'label' | 'hint'> {
  id?: string;
  maxLength?: number;
  list?: string;
  placeholder?: string | undefined;
  enterKeyHint?: 'next';
  'aria-label'?: string;
  'aria-describedby'?: string | undefined;
  onKeyDown?(event: KeyboardEvent): void;
  onPaste?(event: ClipboardEvent): void;
}

export function LineInput({ value = '', set, onKeyDown, ...input }: LineProps): JSX.Element {
  return (
    <input
      type="text"
      dir="auto"
      autocomplete="off"
      maxLength={LIMITS.questionLength}
      {...input}
      value={withSigns(value)}
      onKeyDown={(event) => {
        breakOnShiftEnter(event);
        onKeyDown?.(event);
      }}
      onInput={(event) => set(withBreaks(event.currentTarget.value))}
    />
  );
}

export function TextField({ label, hint, ...input }: Props<string> & LineProps): JSX.Element {
  return (
    <Field label={label} hint={hint}>
      {(id, hintId) => <LineInput id={id} aria-describedby={hintId} {...input} />}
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
  hint,
  value,
  set,
  choices,
}: Props<Value> & { choices: [Value, string][] }): JSX.Element {
  const picked = choices.findIndex(([choice]) => choice === value);
  return (
    <Field label={label} hint={hint}>
      {(id, hintId) => (
        <select
          id={id}
          aria-describedby={hintId}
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
