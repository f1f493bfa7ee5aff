import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/kinds.ts';
import { listOf } from '../../shared/messages/lists.ts';
import { Choices } from '../games/common/Choices.tsx';
import * as css from './Picker.module.css';
import type { AskProps } from './screens.ts';

interface PickerProps extends AskProps {
  /** What to do, for those who may answer and for those who only watch. */
  hint: string;
  /** How many must be picked. */
  least: number;
  /** What a choice shows once it is picked, by its place among the picks. */
  badge(place: number): string;
}

/**
 * Choices that are picked one by one and then sent together. Nothing is dragged and nothing moves, so it works alike by
 * touch, by keyboard and with a screen reader.
 */
export function Picker({ question, seat, onAnswer, onStart, hint, least, badge }: PickerProps): JSX.Element {
  const [draft, setDraft] = useState({ seat, letters: [] as string[] });
  // A pause keeps the picks, but nobody else at this device may see them.
  const picked = onAnswer && draft.seat === seat ? draft.letters : [];
  const setPicked = (letters: string[]): void => setDraft({ seat, letters });

  function toggle(letter: string): void {
    if (picked.length === 0) onStart?.();
    setPicked(picked.includes(letter) ? picked.filter((other) => other !== letter) : [...picked, letter]);
  }

  async function send(): Promise<void> {
    if (picked.length >= least && (await onAnswer?.({ choices: picked }))) setPicked([]);
  }

  function onKeyDown({ key, target }: KeyboardEvent): void {
    if (key === 'Backspace') setPicked(picked.slice(0, -1));
    // On a button, Enter presses that.
    if (key === 'Enter' && !(target instanceof HTMLButtonElement)) send();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the controls inside it
    <div class={css.picker} data-part="picker" onKeyDown={onKeyDown}>
      <p class={css.hint}>{hint}</p>
      <Choices
        key={seat}
        question={question}
        label={hint}
        onAnswer={onAnswer && (({ choice = '' }) => toggle(choice))}
        attributesOf={(letter) => ({
          'aria-pressed': onAnswer && picked.includes(letter),
          'data-badge': onAnswer && (picked.includes(letter) ? badge(picked.indexOf(letter)) : ''),
        })}
      />
      {onAnswer && (
        <button type="button" class="button primary" disabled={picked.length < least} onClick={send}>
          {words.send()}
        </button>
      )}
      <p class="visually-hidden" role="status">
        {picked.length > 0 && words.picked({ letters: listOf(picked) })}
      </p>
    </div>
  );
}
