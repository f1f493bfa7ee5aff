import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { PlayAlong } from '../../shared/api/schemas/requests.ts';
import type { View } from '../../shared/games/views.ts';
import words from '../../shared/messages/en/site/audience.ts';
import { sentInWords } from '../../shared/questions/kinds/in-words.ts';
import type { QuestionView } from '../../shared/room/views/question-schema.ts';
import { attempt, client, showRefusal } from '../api.ts';
import { AnswerForm } from '../games/common/AnswerForm.tsx';
import { Asked } from '../games/common/Asked.tsx';
import { screensOf } from '../games/common/kinds.ts';
import { QuestionCard } from '../games/common/QuestionCard.tsx';
import { RichText } from '../parts/text/RichText.tsx';
import { Emblem } from './Emblem.tsx';
import { amount } from './game.ts';
import * as css from './Phone.module.css';
import { Wait } from './Wait.tsx';

export interface Sent {
  question: string;
  /** Null when an answer from another tab got there first. */
  response: string | null;
  state: 'sending' | 'in';
}

type SendAnswer = (question: QuestionView, answer: Omit<PlayAlong, 'question'>) => Promise<void>;

/** The member's latest answer. No view is pushed for it, so the phone keeps its own note. */
export function useAnswer(code: string, token: string): [sent: Sent | null, send: SendAnswer] {
  const [sent, setSent] = useState<Sent | null>(null);
  const latest = useRef<string>(null);

  const send: SendAnswer = async ({ id: question, choices }, answer) => {
    if (latest.current === question) return;
    latest.current = question;
    const response = sentInWords(answer, choices);
    setSent({ question, response, state: 'sending' });
    const problem = await attempt(() => client.playAlong(code, token, { question, ...answer }));
    if (latest.current !== question) return;
    latest.current = null;
    if (!problem) return setSent({ question, response, state: 'in' });
    if (problem.code === 'already_done') return setSent({ question, response: null, state: 'in' });
    showRefusal(problem.detail);
    setSent(null);
  };

  return [sent, send];
}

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
  if (view.standings) return words.standingsUp();
  return closed ? words.timeUp() : words.answerFor({ amount: amount(view, worth) });
}

/** The open question. Its form is hidden, not removed, so that a pause or a failed send loses nothing typed. */
export function Asking(props: Props): JSX.Element {
  const { view, question, until, sent, closed, send } = props;
  const mayAnswer = !sent && !closed && !view.paused;
  const onAnswer = (answer: Parameters<SendAnswer>[1]): undefined => void send(question, answer);
  const { Form = AnswerForm } = screensOf(question);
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
        <Asked question={question} onAnswer={mayAnswer ? onAnswer : undefined} />
        {!question.choices && <Form onAnswer={onAnswer} disabled={!mayAnswer} />}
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
