import type { JSX, TargetedMouseEvent } from 'preact';
import { useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/kinds.ts';
import { someOf } from '../../shared/messages/lists.ts';
import { AnswerForm, type AnswerFormProps } from '../games/common/AnswerForm.tsx';
import { speakerName } from '../games/common/class.ts';
import * as css from './GuessLine.module.css';
import { GuessLine } from './GuessLine.tsx';
import { guessesIn } from './guesses.ts';
import * as pickerCss from './Picker.module.css';
import type { KindScreens } from './screens.ts';

/** The line has all the others. */
const LISTED = 6;

/** A phone's keypad has no minus sign and no letters for a unit, so the whole keyboard is one tap away. */
function GuessForm(props: AnswerFormProps): JSX.Element {
  const [hasKeypad, setHasKeypad] = useState(true);

  function switchKeys({ currentTarget }: TargetedMouseEvent<HTMLButtonElement>): void {
    const field = currentTarget.form?.querySelector('input');
    setHasKeypad(!hasKeypad);
    // A phone picks its keyboard as the field takes the focus, which it allows only within the tap.
    field?.setAttribute('inputmode', hasKeypad ? 'text' : 'decimal');
    field?.blur();
    field?.focus();
  }

  return (
    <AnswerForm {...props} placeholder={props.placeholder ?? words.number()} inputMode={hasKeypad ? 'decimal' : 'text'}>
      <button type="button" class={`button ${css.keys}`} disabled={props.disabled} onClick={switchKeys}>
        {hasKeypad ? words.letters() : words.digits()}
      </button>
    </AnswerForm>
  );
}

export const nearest: KindScreens = {
  Ask: ({ question: { unit } }) => <p class={pickerCss.hint}>{unit ? words.guessIn({ unit }) : words.guess()}</p>,
  Form: GuessForm,
  Solution: ({ children, ...props }) => (
    <>
      {children}
      <GuessLine {...props} />
    </>
  ),
  caption: words.nearestFirst,
  tally: (last, results, view) =>
    guessesIn(last, results)
      .filter(({ result }) => !result.obscene)
      .slice(0, LISTED)
      .map(({ result, players }) => {
        const isRight = result.verdict === 'right';
        const names = players.map((player) => speakerName(view, player));
        const remark = isRight ? someOf(names, words.andMore) : undefined;
        return { text: result.response ?? '', isRight, count: players.length, result, remark };
      }),
};
