import type { ComponentChildren, JSX } from 'preact';
import { SAFE_LEVELS } from '../../../shared/games/millionaire/ladders.ts';
import type { RunView } from '../../../shared/games/millionaire/view-schema.ts';
import { useFocus } from '../quiz/keyboard.ts';
import { MillionaireArt } from './Art.tsx';
import * as css from './Cards.module.css';
import type { MillionaireRoom } from './scene.ts';
import { type Commentary, contestantName, money, prize } from './words.ts';
import './tokens.css';

interface CardProps {
  view: MillionaireRoom;
  words: Commentary;
  dismiss(): void;
}

export function Onward({ dismiss, children }: { dismiss(): void; children: ComponentChildren }): JSX.Element {
  const button = useFocus<HTMLButtonElement>();
  return (
    <button ref={button} type="button" class="button primary" onClick={dismiss}>
      {children}
    </button>
  );
}

export function Opening({ view, words, dismiss }: CardProps): JSX.Element {
  const top = view.game.ladder.length;
  return (
    <section class={`${css.card} ${css.opening}`} aria-label="The rules">
      <header>
        <MillionaireArt />
        <h2 class="headline">{words.headline}</h2>
      </header>
      <h3>{words.prompt}</h3>
      <ul>
        <li>
          Answer {top} questions in a row to win <b>{prize(view, top)}</b>.
        </li>
        <li>
          A wrong answer drops you to your last safe step:{' '}
          <b>{SAFE_LEVELS.map((level) => prize(view, level)).join(' or ')}</b>.
        </li>
        <li>
          <b>50:50</b> removes two wrong choices. <b>Flip</b> swaps the question.{' '}
          {'audience' in view.game.lifelines && (
            <>
              <b>Audience</b> shows how they answered.{' '}
            </>
          )}
          Each works once.
        </li>
        <li>
          <b>Quit</b> at any question to keep your winnings.
          {Boolean(view.setup.options.answerSeconds) && ' Running out of time counts as quitting.'}
        </li>
      </ul>
      <Onward dismiss={dismiss}>Let’s play</Onward>
    </section>
  );
}

export function Closing({ view, words, dismiss, run }: CardProps & { run: RunView }): JSX.Element {
  const over = view.game.phase === 'over';
  return (
    <section class={css.card} aria-label="The end of the run">
      <h2 class={css.cheque}>
        {contestantName(view, run.player)} takes home <span>{money(view, run.winnings)}</span>
        <svg viewBox="0 0 120 30" aria-hidden="true">
          <path d="M4 22C30-12 22 40 14 24S44 2 40 18s14-14 14-2 12-8 16-2 20-2 44-6M2 29h116" />
        </svg>
      </h2>
      <p>{words.prompt}</p>
      {!over && <h3>Next in the hot seat: {contestantName(view, view.turn)}</h3>}
      <Onward dismiss={dismiss}>{over ? 'See who won' : 'Continue'}</Onward>
    </section>
  );
}
