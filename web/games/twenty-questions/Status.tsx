import type { JSX } from 'preact';
import type { TwentyQuestionsView } from '../../../shared/games/twenty-questions/contract.ts';
import words from '../../../shared/messages/en/site/games/twenty-questions/screens.ts';
import { small } from '../../parts/text/tags.tsx';
import * as css from './Status.module.css';
import './tokens.css';

const LAMPS = Array.from({ length: 20 }, (_, index) => index + 1);

export function Status({ game, isAsking }: { game: TwentyQuestionsView; isAsking: boolean }): JSX.Element {
  const count = game.asked + (isAsking ? 1 : 0);
  return (
    <div class={css.status} data-part="status">
      <p>{words[isAsking ? 'question' : 'asked']({ count, small })}</p>
      <div class={css.lamps} aria-hidden="true">
        {LAMPS.map((lamp) => (
          <i key={lamp} class={lamp <= count ? css.lit : undefined} />
        ))}
      </div>
      <p>{words.record({ ...game.record, small })}</p>
    </div>
  );
}
