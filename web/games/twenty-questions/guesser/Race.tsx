import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../../shared/core/limits.ts';
import words from '../../../../shared/messages/en/site/games/twenty-questions/guesser.ts';
import { Button } from '../../../parts/controls/Button.tsx';
import { useFocus } from '../../common/keyboard.ts';
import type { ScreenProps } from '../../screen.ts';
import type { GuesserProps } from './GuesserScreen.tsx';
import * as css from './Race.module.css';

/** It comes up while the thinker is replying, so it has no single keys, and ending the game takes a second tap. */
export function Ruling({ guess, act }: { guess: number; act: ScreenProps['act'] }): JSX.Element {
  const [isAsked, setAsked] = useState(false);
  return (
    <fieldset ref={useFocus<HTMLFieldSetElement>()} class={css.ruling} tabIndex={-1} aria-label={words.ruling()}>
      <Button primary onClick={() => (isAsked ? act('confirm', { guess, right: true }) : setAsked(true))}>
        {isAsked ? words.tapAgain() : words.thatsIt()}
      </Button>
      <Button onClick={() => act('confirm', { guess, right: false })}>{words.notThat()}</Button>
    </fieldset>
  );
}

interface FormProps {
  label: ComponentChildren;
  /** What is typed meanwhile is kept. */
  mustWait?: boolean;
  takesFocus?: boolean;
  send(thing: string): Promise<boolean>;
}

export function GuessForm({ label, mustWait = false, takesFocus, send }: FormProps): JSX.Element {
  const [text, setText] = useState('');

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (text.trim() && !mustWait && (await send(text.trim()))) setText('');
  }

  // The form means the same whatever the computer asks meanwhile, so no tap on it is for an earlier prompt.
  return (
    <form class={css.form} data-instant onSubmit={submit}>
      <label>
        <span>{label}</span>
        <input
          autofocus={takesFocus}
          dir="auto"
          autocomplete="off"
          autocapitalize="none"
          enterkeyhint="send"
          maxLength={LIMITS.treeTextLength}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button primary" aria-disabled={mustWait}>
        {words.guess()}
      </button>
    </form>
  );
}

/** On the phone of one of the other players. */
export function OwnGuess({ view, guesser, seat, act }: GuesserProps & { seat: string }): JSX.Element {
  const count = guesser.guessesLeft[seat] ?? 0;
  const isPending = guesser.guesses.some(({ player, right }) => player === seat && right === null);
  if (count === 0 && !isPending) return <p class={css.spent}>{words.noGuessesLeft()}</p>;
  const why = isPending ? words.waitForRuling() : view.game.phase === 'guess' && words.waitForComputer();
  const label = (
    <>
      {words.yourGuess()} <small>{why || words.guessesLeft({ count })}</small>
    </>
  );
  return <GuessForm label={label} mustWait={Boolean(why)} send={(thing) => act('guess', { thing }, seat)} />;
}
