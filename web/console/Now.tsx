import type { JSX } from 'preact';
import type { View } from '../../shared/games/views.ts';
import { titleOf } from '../games/on-air.ts';
import { Countdown } from '../parts/stage/Countdown.tsx';
import * as css from './Console.module.css';
import { happening } from './words.ts';

export function Now({ view }: { view: View }): JSX.Element {
  const { replied, waitingFor, hold } = view;
  const asked = replied.length + waitingFor.length;
  const counting = asked > 1 && !hold && view.game?.phase !== 'buzz';
  return (
    <section class={css.now} aria-label="Now">
      <div>
        <p class="hint">
          {titleOf(view.setup.game)}
          {counting && ` · ${replied.length} of ${asked} in`}
        </p>
        <h2>{happening(view)}</h2>
      </div>
      <Countdown start={hold ? null : view.clockStart} deadline={hold ? hold.until : view.deadline} />
    </section>
  );
}
