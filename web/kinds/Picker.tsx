import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/kinds.ts';
import { listOf } from '../../shared/messages/lists.ts';
import { Choices } from '../games/common/Choices.tsx';
import { plainText } from '../parts/text/tex.ts';
import { serverNow } from '../room/time/clock.ts';
import * as css from './Picker.module.css';
import type { AskProps } from './screens.ts';

const LAST_MOMENT_MS = 300;
/** A choice of more characters than this is a sentence, and needs a phone's whole width. */
const LONG_CHOICE = 30;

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
export function Picker(props: PickerProps): JSX.Element {
  const { question, seat, onAnswer, onStart, sendBy, hint, least, badge } = props;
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

  // Picks look like an answer, so those that make one are not lost for want of Send.
  useEffect(() => {
    if (!sendBy || picked.length < least) return;
    const timer = setTimeout(send, sendBy - LAST_MOMENT_MS - serverNow());
    return () => clearTimeout(timer);
  }, [sendBy, picked.join()]);

  function onKeyDown({ key, target }: KeyboardEvent): void {
    if (key === 'Backspace') setPicked(picked.slice(0, -1));
    // On a button, Enter presses that.
    if (key === 'Enter' && !(target instanceof HTMLButtonElement)) send();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the controls inside it
    <div
      class={css.picker}
      data-part="picker"
      data-long={question.choices?.some(({ text }) => plainText(text).length > LONG_CHOICE) || undefined}
      onKeyDown={onKeyDown}
    >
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
