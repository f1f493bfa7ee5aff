import type { JSX } from 'preact';
import { LIMITS } from '../../shared/core/limits.ts';
import words from '../../shared/messages/en/site/editor.ts';
import { Button } from '../parts/controls/Button.tsx';
import * as css from './ChoiceRows.module.css';
import { LineInput } from './fields.tsx';
import type { Row } from './items.ts';
import { focusSoon } from './keys.ts';
import { MOST_CHOICES } from './unfinished.ts';

const BLANK: Row = { text: '', ticked: false };

interface Props {
  rows: Row[];
  /** Each row has a box to tick. Otherwise it has its place in the order. */
  hasTicks: boolean;
  /** Changes with the same `typingIn` are one step of undo. */
  set(rows: Row[], typingIn?: string): void;
}

function focusOn(control: 'text' | 'place', index: number): void {
  focusSoon(`#choice-${control}-${index}`);
}

/** The choices of a question, one to a row. */
export function ChoiceRows({ rows, hasTicks, set }: Props): JSX.Element {
  function splice(index: number, removed: number, ...added: Row[]): Row[] {
    return [...rows.slice(0, index), ...added, ...rows.slice(index + removed)];
  }

  function move(row: Row, from: number, to: number): void {
    const others = splice(from, 1);
    set([...others.slice(0, to), row, ...others.slice(to)]);
    focusOn('place', to);
  }

  function insert(index: number): void {
    if (rows.length < MOST_CHOICES) set(splice(index, 0, BLANK));
    focusOn('text', index);
  }

  function remove(index: number): void {
    set(splice(index, 1));
    focusOn('text', Math.max(0, index - 1));
  }

  function onKeyDown(event: KeyboardEvent, { text }: Row, index: number): void {
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || event.isComposing) return;
    if (event.key === 'Enter' && text && index === rows.length - 1) insert(index + 1);
    else if (event.key === 'Enter' || event.key === 'ArrowDown') focusOn('text', index + 1);
    else if (event.key === 'ArrowUp') focusOn('text', index - 1);
    // A held key would go on to eat the row above.
    else if (event.key === 'Backspace' && !text && !event.repeat) remove(index);
    else return;
    event.preventDefault();
  }

  /** A pasted list becomes a row for each line, and takes the place of the empty rows. */
  function onPaste(event: ClipboardEvent, index: number): void {
    const lines = (event.clipboardData?.getData('text') ?? '').split(/[\r\n\t]+/).filter((line) => line.trim());
    if (lines.length < 2) return;
    event.preventDefault();
    const pasted = lines.map((line) => ({ ...BLANK, text: line.trim().slice(0, LIMITS.questionLength) }));
    const filled = splice(index + 1, 0, ...pasted).filter(({ text }) => text);
    set(filled);
    focusOn(
      'text',
      filled.findLastIndex((row) => pasted.includes(row)),
    );
  }

  return (
    <fieldset class={css.choices}>
      <legend>{hasTicks ? words.tickedChoices() : words.orderedChoices()}</legend>
      {rows.map((row, index) => (
        <div key={index} class={css.choice}>
          {hasTicks ? (
            <label>
              <input
                type="checkbox"
                aria-label={words.choiceIsRight({ number: index + 1 })}
                checked={row.ticked}
                onChange={() => set(splice(index, 1, { ...row, ticked: !row.ticked }))}
              />
            </label>
          ) : (
            <select
              id={`choice-place-${index}`}
              aria-label={words.placeOfChoice({ number: index + 1 })}
              value={index}
              onChange={(event) => move(row, index, Number(event.currentTarget.value))}
            >
              {rows.map((_, place) => (
                <option key={place} value={place}>
                  {place + 1}
                </option>
              ))}
            </select>
          )}
          <LineInput
            id={`choice-text-${index}`}
            aria-label={words.choiceNumber({ number: index + 1 })}
            enterKeyHint="next"
            value={row.text}
            set={(text) => set(splice(index, 1, { ...row, text }), `choice ${index}`)}
            onKeyDown={(event) => onKeyDown(event, row, index)}
            onPaste={(event) => onPaste(event, index)}
          />
          <button
            type="button"
            class={css.remove}
            aria-label={words.removeChoice({ number: index + 1 })}
            onClick={() => remove(index)}
          >
            ×
          </button>
        </div>
      ))}
      <div class={css.more}>
        <Button disabled={rows.length >= MOST_CHOICES} onClick={() => insert(rows.length)}>
          {words.addChoice()}
        </Button>
        {!hasTicks && <p class="hint">{words.howToMove()}</p>}
      </div>
    </fieldset>
  );
}
