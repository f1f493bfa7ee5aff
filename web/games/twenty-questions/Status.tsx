import type { JSX } from 'preact';
import type { TwentyQuestionsView } from '../../../shared/games/twenty-questions/view-schema.ts';
import { plainScore } from '../../parts/stage/Score.tsx';
import * as css from './Status.module.css';
import './tokens.css';

const LAMPS = Array.from({ length: 20 }, (_, index) => index + 1);

export function Status({ game, isAsking }: { game: TwentyQuestionsView; isAsking: boolean }): JSX.Element {
  const count = game.asked + (isAsking ? 1 : 0);
  return (
    <div class={css.status} data-part="status">
      <p>
        <small>{isAsking ? 'Question' : 'Questions asked'}</small> {count}
      </p>
      <div class={css.lamps} aria-hidden="true">
        {LAMPS.map((lamp) => (
          <i key={lamp} class={lamp <= count ? css.lit : undefined} />
        ))}
      </div>
      <p>
        <small>Computer’s record</small> {plainScore(game.record.wins)} won · {plainScore(game.record.losses)} lost
      </p>
    </div>
  );
}
