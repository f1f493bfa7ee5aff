import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../shared/core/limits.ts';
import type { Answer } from '../../../shared/games/common/contract.ts';
import words from '../../../shared/messages/en/site/games/board.ts';
import inPlayWords from '../../../shared/messages/en/site/in-play.ts';
import { isWordCutOff } from '../../room/hands/hands.ts';
import * as css from './AnswerControls.module.css';
import { useFocus } from './keyboard.ts';
import { QUESTION_TEXT_ID } from './QuestionCard.tsx';

export interface AnswerFormProps {
  onAnswer(answer: Answer): void;
  /** Without it there is no "Pass". */
  onPass?(): void;
  /** Called at the first keystroke. */
  onStartTyping?(): void;
  disabled?: boolean;
  /** Shows dots for what is typed, on a screen that rivals can see. */
  masked?: boolean;
  placeholder?: string;
  /** What the field holds at first. */
  typed?: string | undefined;
  /** The button's, in place of "Guess". */
  label?: string;
  inputMode?: 'text' | 'decimal';
  /** Goes beside the field. */
  children?: ComponentChildren;
}

/** A typed answer. Give it a `key` for each prompt, so that nobody inherits another's text. */
export function AnswerForm(props: AnswerFormProps): JSX.Element {
  const { onAnswer, onPass, onStartTyping, disabled = false, masked, placeholder = words.yourAnswer() } = props;
  const [text, setText] = useState(props.typed);
  const field = useFocus<HTMLInputElement>(!disabled);
  const answer = text?.trim();

  function submit(event: Event): void {
    event.preventDefault();
    if (answer) onAnswer({ text: answer });
    else field.current?.focus();
  }

  return (
    <form class={css.form} data-part="answer-form" onSubmit={submit}>
      <input
        ref={field}
        type="text"
        inputMode={props.inputMode}
        dir="auto"
        aria-label={words.yourAnswer()}
        aria-describedby={disabled ? undefined : QUESTION_TEXT_ID}
        placeholder={isWordCutOff.value && !disabled ? inPlayWords.tapToType() : placeholder}
        data-masked={masked || undefined}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="send"
        maxLength={LIMITS.answerLength}
        disabled={disabled}
        value={text ?? ''}
        onInput={(event) => {
          if (text === undefined) onStartTyping?.();
          setText(event.currentTarget.value);
        }}
      />
      {props.children}
      <button type="submit" class="button primary" disabled={disabled}>
        {props.label ?? words.guess()}
      </button>
      {onPass && (
        <button type="button" class="button" disabled={disabled} onClick={onPass}>
          {words.pass()}
        </button>
      )}
    </form>
  );
}
