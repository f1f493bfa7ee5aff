import type { ComponentChildren, JSX } from 'preact';
import { LIMITS } from '../../../shared/core/limits.ts';
import type { TwentyQuestionsView } from '../../../shared/games/twenty-questions/contract.ts';
import words from '../../../shared/messages/en/site/games/twenty-questions/screens.ts';
import { small } from '../../parts/text/tags.tsx';
import * as css from './Status.module.css';
import './tokens.css';

const LAMPS = Array.from({ length: LIMITS.guesserTurns }, (_, index) => index + 1);

/** A tree counts its questions, and has no limit. The guesser's guesses are turns too. */
function progress({ phase, asked, guesser }: TwentyQuestionsView): [count: number, label: ComponentChildren] {
  if (!guesser) {
    const count = asked + Number(phase === 'ask');
    return [count, words[phase === 'ask' ? 'question' : 'asked']({ count, small })];
  }
  const isAsking = phase === 'ask' || phase === 'guess';
  const count = guesser.turns.length + Number(isAsking);
  return [count, words[isAsking ? 'turn' : 'turnsTaken']({ count, most: LIMITS.guesserTurns, small })];
}

export function Status({ game }: { game: TwentyQuestionsView }): JSX.Element {
  const [count, label] = progress(game);
  return (
    <div class={css.status} data-part="status">
      <p>{label}</p>
      <div class={css.lamps} aria-hidden="true">
        {LAMPS.map((lamp) => (
          <i key={lamp} class={lamp <= count ? css.lit : undefined} />
        ))}
      </div>
      <p>{words.record({ ...game.record, small })}</p>
    </div>
  );
}
