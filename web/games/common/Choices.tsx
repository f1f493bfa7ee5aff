import type { ComponentProps, JSX } from 'preact';
import type { Answer } from '../../../shared/games/common/contract.ts';
import words from '../../../shared/messages/en/site/games/board.ts';
import type { QuestionView } from '../../../shared/room/views/question-schema.ts';
import { RichText } from '../../parts/text/RichText.tsx';
import * as css from './Choices.module.css';
import { useFocus } from './keyboard.ts';
import './tokens.css';

interface ChoicesProps {
  question: QuestionView;
  /** Without it the choices are only shown. */
  onAnswer?: ((answer: Answer) => void) | undefined;
  /** What a screen reader calls them. */
  label?: string;
  attributesOf?(letter: string): ComponentProps<'button'>;
}

/** A question's choices. A click or the letter's key picks one. */
export function Choices({
  question: { choices },
  onAnswer,
  label = words.choices(),
  attributesOf,
}: ChoicesProps): JSX.Element | null {
  // The group takes the focus, because a ring round the first choice would look like a hint.
  const group = useFocus<HTMLFieldSetElement>(onAnswer !== undefined);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const choice = event.key.toUpperCase();
    if (choices?.some(({ letter }) => letter === choice)) onAnswer?.({ choice });
  }

  if (!choices) return null;
  return (
    <fieldset
      ref={group}
      class={css.choices}
      data-part="choices"
      aria-label={label}
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      {choices.map(({ letter, text }) => (
        <button
          key={letter}
          type="button"
          disabled={!onAnswer}
          onClick={() => onAnswer?.({ choice: letter })}
          {...attributesOf?.(letter)}
        >
          <b>{letter}</b>{' '}
          <span dir="auto">
            <RichText text={text} />
          </span>
        </button>
      ))}
    </fieldset>
  );
}
