import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/due.ts';
import * as fieldCss from '../parts/controls/Field.module.css';
import * as css from './DueField.module.css';
import { type DueParts, dueOf, inAWeek, partsOf } from './due.ts';

interface Props {
  value: number | null;
  onChange(value: number | null): void;
}

/** When homework is due, in the teacher's own zone, or that it has no due date. */
export function DueField({ value, onChange }: Props): JSX.Element {
  // A half-typed date has no value, so the fields keep their own text for as long as it agrees with `value`.
  const [typed, setTyped] = useState<DueParts | null>(null);
  const parts = typed && dueOf(typed) === value ? typed : value === null ? null : partsOf(value);

  function change(next: DueParts | null): void {
    setTyped(next);
    onChange(next && dueOf(next));
  }

  return (
    <fieldset class={css.due}>
      <legend class="visually-hidden">{words.due()}</legend>
      <label class={css.wanted}>
        <input
          type="checkbox"
          checked={parts !== null}
          onChange={(event) => change(event.currentTarget.checked ? partsOf(inAWeek(Date.now())) : null)}
        />
        {words.hasDue()}
      </label>
      {parts && (
        <>
          <label class={fieldCss.field}>
            {words.date()}
            <input
              type="date"
              required
              min="2000-01-01"
              max="2999-12-31"
              value={parts.date}
              onInput={(event) => change({ ...parts, date: event.currentTarget.value })}
            />
          </label>
          <label class={fieldCss.field}>
            {words.time()}
            <input
              type="time"
              value={parts.time}
              onInput={(event) => change({ ...parts, time: event.currentTarget.value })}
            />
          </label>
          <p class="hint" role="status">
            {value !== null && value < Date.now() ? words.past() : words.lateIsTaken()}
          </p>
        </>
      )}
    </fieldset>
  );
}

/** The same in a dialog that asks first. It starts afresh each time that the dialog opens, and `dueIn` reads it. */
export function AskedDue({ value }: Pick<Props, 'value'>): JSX.Element {
  const [due, setDue] = useState(value);
  return (
    <>
      <DueField value={due} onChange={setDue} />
      <input type="hidden" name="due" value={due ?? ''} />
    </>
  );
}

export function dueIn(fields: FormData): number | null {
  const due = fields.get('due');
  return due ? Number(due) : null;
}
