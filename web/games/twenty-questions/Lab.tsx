import type { ComponentChildren, JSX } from 'preact';
import type { TwentyQuestionsView } from '../../../shared/games/twenty-questions/contract.ts';
import { useSpeech } from '../common/speech.ts';
import { Machine } from './Art.tsx';
import { Bubble } from './Bubble.tsx';
import * as css from './Screen.module.css';
import { Status } from './Status.tsx';
import type { Speech } from './speech.ts';
import './tokens.css';

interface Props {
  game: TwentyQuestionsView;
  speech: Speech;
  /** Something is typed on this device. */
  isTeaching: boolean;
  /** There is a list or a chart below the bubble, so the bubble makes room. */
  isFull?: boolean;
  /** What stands at the machine's feet. */
  gauge?: ComponentChildren;
  /** What goes below its bubble. */
  children: ComponentChildren;
}

/** The set: the machine, what it says, and how far the game has come. */
export function Lab({ game, speech, isTeaching, isFull, gauge, children }: Props): JSX.Element {
  useSpeech([speech.lead, speech.line, speech.aside, speech.astray?.question].join(' '), speech.sound);
  return (
    <div
      class={css.screen}
      data-part="twenty-questions"
      data-teaching={isTeaching || undefined}
      data-full={isFull || undefined}
      data-gauge={gauge ? true : undefined}
      data-mood={speech.mood}
      style={{ '--asked': String(game.asked) }}
    >
      <Status game={game} />
      <div class={css.corner}>
        <div class={css.machine}>
          <i class={css.rays} />
          <Machine mood={speech.mood} />
        </div>
        {gauge}
      </div>
      <div class={css.talk}>
        <Bubble speech={speech} isResult={game.phase === 'over'} />
        {children}
      </div>
    </div>
  );
}

export function Note({ children }: { children: ComponentChildren }): JSX.Element {
  return <p class={css.note}>{children}</p>;
}
