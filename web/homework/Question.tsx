import type { JSX } from 'preact';
import boardWords from '../../shared/messages/en/site/games/board.ts';
import words from '../../shared/messages/en/site/sitting.ts';
import type { Turn } from '../../shared/school/contract/replies.ts';
import { AnswerForm } from '../games/common/AnswerForm.tsx';
import { Asked } from '../games/common/Asked.tsx';
import { kindScreens, screensOf } from '../games/common/kinds.ts';
import { QuestionCard } from '../games/common/QuestionCard.tsx';
import { spokenQuestion, useSpeech } from '../games/common/speech.ts';
import { Button } from '../parts/controls/Button.tsx';
import { Unloaded } from '../parts/page/lazy.tsx';
import { Alert } from '../parts/page/Notice.tsx';
import { spoken } from '../read-aloud/script.ts';
import * as css from './Homework.module.css';
import { isSent, type Reply, type Scene } from './sitting.ts';

interface Props {
  scene: Extract<Scene, { is: 'open' }>;
  question: NonNullable<Turn['question']>;
  /** The answer has been tried, and did not get through. */
  isWaiting: boolean;
  answer(reply: Reply): void;
}

/** The question that is due. It stays while its answer is on the way, so that a refusal loses nothing. */
export function Question({ scene, question, isWaiting, answer }: Props): JSX.Element {
  const { turn, given, refusal, wasOvertaken } = scene;
  const again = question.again ? words.again() : '';
  useSpeech(`${again} ${spokenQuestion(question, spoken)}`.trim(), 'card', true);

  const kinds = question.kind && kindScreens();
  if (typeof kinds === 'string') return <Unloaded state={kinds} />;
  const { Form = AnswerForm } = screensOf(question);
  const sent = isSent(scene);
  const picked = given?.choice ?? given?.choices?.join(', ');
  return (
    <>
      {wasOvertaken && (
        <p class="waiting" role="alert">
          {words.overtaken()}
        </p>
      )}
      {again && <p class={css.again}>{again}</p>}
      <QuestionCard question={{ ...question, value: null }} language={turn.language}>
        <Asked question={question} onAnswer={sent ? undefined : (reply) => void answer(reply)} />
      </QuestionCard>
      {!question.choices && <Form disabled={sent} typed={given?.text} label={words.send()} onAnswer={answer} />}
      <Alert text={refusal} />
      <div class={css.sending} role="status">
        {sent && isWaiting && (
          <p class="waiting">
            {picked && <b>{boardWords.youSaid({ response: () => picked })}</b>} {words.waiting()}
          </p>
        )}
      </div>
      {!(sent && isWaiting) && (
        <Button disabled={sent} onClick={() => answer({ pass: true })}>
          {sent ? words.checking() : words.giveUp()}
        </Button>
      )}
    </>
  );
}
