import type { JSX } from 'preact';
import type { AskProps } from '../../kinds/screens.ts';
import { Choices } from './Choices.tsx';
import { screensOf } from './kinds.ts';

/** What goes under an open question: its choices, or whatever its kind has. */
export function Asked(props: AskProps): JSX.Element {
  const { question, seat, onAnswer } = props;
  const { Ask } = screensOf(question);
  // Until a kind's screens have come its choices are only shown, since one tap would send half an answer.
  return Ask ? (
    <Ask {...props} />
  ) : (
    <Choices key={seat} question={question} onAnswer={question.kind ? undefined : onAnswer} />
  );
}
