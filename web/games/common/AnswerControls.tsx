import type { JSX } from 'preact';
import words from '../../../shared/messages/en/site/games/board.ts';
import { rulesOf } from '../../../shared/room/state/rules.ts';
import type { QuestionView } from '../../../shared/room/views/question-schema.ts';
import type { Envelope } from '../../../shared/room/views/schema.ts';
import type { ScreenProps } from '../screen.ts';
import * as css from './AnswerControls.module.css';
import { AnswerForm } from './AnswerForm.tsx';
import { isClass } from './class.ts';
import { screensOf } from './kinds.ts';

interface AnswerControlsProps extends Pick<ScreenProps, 'layout' | 'seats' | 'mover' | 'act'> {
  view: Envelope;
  question: QuestionView | null;
}

/** The ways to answer, other than a question's choices. */
export function AnswerControls({ view, question, layout, seats, mover, act }: AnswerControlsProps): JSX.Element | null {
  const may = (move: string): boolean => mover !== null && view.moves.includes(move);
  const pass = (): Promise<boolean> => act('pass', {});
  const { Form = AnswerForm } = screensOf(question);
  const isSealed = view.turn === null;
  // The form stays during a pause, since removing it would lose what the player has typed.
  const isDue = may('answer') || (view.paused && question && seats.some(({ id }) => view.waitingFor.includes(id)));
  if (!isDue && isClass(view)) return null;
  if (question?.choices) {
    return (
      <button type="button" class="button" disabled={!may('pass')} onClick={pass}>
        {words.pass()}
      </button>
    );
  }
  return (
    <div class={css.answerControls}>
      {may('answer') && rulesOf(view.setup).judging === 'host' && (
        <button type="button" class="button primary" onClick={() => act('answer', {})}>
          {words.aloud()}
        </button>
      )}
      <Form
        disabled={!may('answer')}
        masked={isSealed && (layout === 'stage' || seats.length > 1)}
        placeholder={seats.length === 0 ? words.onPhone() : undefined}
        onStartTyping={() => may('buzz') && act('buzz', {})}
        onAnswer={(answer) => act('answer', answer)}
        onPass={pass}
      />
    </div>
  );
}

/** A key that resets the controls for each new prompt or player. A pause or the first keystroke leaves it the same. */
export function controlsKey({ step, waitingFor }: Envelope, seats: ScreenProps['seats']): string {
  return `${step} ${seats.find(({ id }) => waitingFor.includes(id))?.id}`;
}
