import type { JSX } from 'preact';
import type { View } from '../../shared/games/views.ts';
import words from '../../shared/messages/en/site/audience.ts';
import type { QuestionView } from '../../shared/room/views/question-schema.ts';
import { AnswerForm } from '../games/quiz/AnswerForm.tsx';
import { Choices } from '../games/quiz/Choices.tsx';
import { QuestionCard } from '../games/quiz/QuestionCard.tsx';
import { RichText } from '../parts/text/RichText.tsx';
import { Emblem } from './Emblem.tsx';
import { amount } from './game.ts';
import * as css from './Phone.module.css';
import type { SendAnswer, Sent } from './use-answer.ts';
import { Wait } from './Wait.tsx';

interface Props {
  view: View;
  question: QuestionView;
  worth: number;
  until: number | null;
  sent: Sent | null;
  /** The question has closed, and the big screen is building up to its answer. */
  closed: boolean;
  send: SendAnswer;
}

function heading({ view, worth, sent, closed }: Props): string {
  if (sent) return sent.state === 'in' ? words.lockedIn() : words.sending();
  return closed ? words.timeUp() : words.answerFor({ amount: amount(view, worth) });
}

/** The open question. Its form is hidden, not removed, so that a pause or a failed send loses nothing typed. */
export function Asking(props: Props): JSX.Element {
  const { view, question, until, sent, closed, send } = props;
  const mayAnswer = !sent && !closed && !view.paused;
  const onAnswer = (answer: Parameters<SendAnswer>[1]): void => void send(question, answer);
  return (
    <>
      <header class={css.call}>
        <h2 aria-live="polite">{heading(props)}</h2>
        {!closed && <Wait view={view} until={until} />}
      </header>
      <QuestionCard
        question={{ ...question, value: null, dailyDouble: undefined, pickerValue: undefined }}
        language={view.setup.pack?.language}
      />
      <div class={css.answer} hidden={sent !== null}>
        {question.choices ? (
          <Choices choices={question.choices} onAnswer={mayAnswer ? onAnswer : undefined} />
        ) : (
          <AnswerForm onAnswer={onAnswer} disabled={!mayAnswer} />
        )}
      </div>
      {sent && (
        <div class={`panel ${css.card}`} data-tone={sent.state}>
          <Emblem>{question.choices?.find(({ text }) => text === sent.response)?.letter ?? '…'}</Emblem>
          <strong dir="auto">
            <RichText text={sent.response ?? words.firstStands()} />
          </strong>
          <p class="hint">{sent.state === 'in' ? words.watch() : words.keepOpen()}</p>
        </div>
      )}
    </>
  );
}
