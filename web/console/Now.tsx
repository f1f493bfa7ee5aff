import type { JSX } from 'preact';
import type { View } from '../../shared/games/views.ts';
import words from '../../shared/messages/en/site/console.ts';
import { titleOf } from '../games/on-air.ts';
import { GAMES } from '../games/registry.ts';
import { Countdown } from '../parts/stage/Countdown.tsx';
import * as css from './Console.module.css';
import { namesOf } from './names.ts';

function happening(view: View): string {
  const { game, hold, players, waitingFor } = view;
  if (!game) return words.inLobby({ count: players.length });
  if (view.status === 'over') return words.over();
  if (view.paused) return words.paused();
  if (hold) return hold.for === 'host' ? words.heldForHost() : words.heldForAudience();
  if (waitingFor.length === 0 || game.phase === 'over') return words.oneMoment();
  return GAMES[game.kind].tasks[game.phase]({ names: namesOf(view, waitingFor) });
}

export function Now({ view }: { view: View }): JSX.Element {
  const { replied, waitingFor, hold } = view;
  const asked = replied.length + waitingFor.length;
  const counting = asked > 1 && !hold && view.game?.phase !== 'buzz';
  return (
    <section class={css.now} aria-label={words.now()}>
      <div>
        <p class="hint">
          {titleOf(view.setup.game)}
          {counting && ` · ${words.repliesIn({ replied: replied.length, asked })}`}
        </p>
        <h2>{happening(view)}</h2>
      </div>
      <Countdown start={hold ? null : view.clockStart} deadline={hold ? hold.until : view.deadline} />
    </section>
  );
}
