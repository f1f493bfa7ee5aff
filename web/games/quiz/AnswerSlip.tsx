import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Answer } from '../../../shared/games/common/contract.ts';
import words from '../../../shared/messages/en/site/games/quiz/screens.ts';
import { sentInWords } from '../../../shared/questions/kinds/in-words.ts';
import type { QuestionView } from '../../../shared/room/views/question-schema.ts';
import { RichText } from '../../parts/text/RichText.tsx';
import type { ScreenProps } from '../screen.ts';
import * as css from './AnswerSlip.module.css';
import './tokens.css';

type Act = ScreenProps['act'];

/** Null for a pass, and undefined if this page has sent nothing. */
type Sent = Answer | null | undefined;

/** Notes what `act` sends, since no view tells a sealed answer, even to the player who gave it. */
export function useSent(act: Act): [sent: Sent, act: Act] {
  const [sent, setSent] = useState<Sent>();
  const noting: Act = async (name, body, as) => {
    const isTaken = await act(name, body, as);
    if (isTaken) setSent(name === 'answer' ? (body as Answer) : null);
    return isTaken;
  };
  return [sent, noting];
}

/** A player's own answer, handed in. */
export function AnswerSlip({ sent, question }: { sent: Sent; question: QuestionView }): JSX.Element {
  const text = sent && sentInWords(sent, question.choices);
  return (
    <p class={css.slip} data-part="answer-slip">
      <small>{sent === null ? words.passed() : words.handedIn()}</small>{' '}
      {text && (
        <bdi>
          <RichText text={text} />
        </bdi>
      )}
    </p>
  );
}
