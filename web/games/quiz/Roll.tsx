import type { JSX } from 'preact';
import type { Envelope } from '../../../shared/room/views/schema.ts';
import { contestantsOf } from '../../parts/stage/contestants.ts';
import { PlayerMark } from '../../parts/stage/PlayerMark.tsx';
import * as css from './Roll.module.css';

const FEW = 12;

/** Whose reply is in. Names keep their places, so that each player can find their own. */
export function Roll({ view }: { view: Envelope }): JSX.Element {
  const { replied, waitingFor, hold } = view;
  const asked = contestantsOf(view)
    .flatMap(({ members }) => members)
    .filter(({ id }) => hold || replied.includes(id) || waitingFor.includes(id));
  return (
    <section class={css.roll} data-part="roll" aria-label="Who has replied" data-few={asked.length <= FEW || undefined}>
      <p>
        <b>{replied.length}</b> of {asked.length} in
      </p>
      <ul>
        {asked.map(({ id, name, team, bot }) => (
          <li key={id} data-in={replied.includes(id) || undefined}>
            {replied.includes(id) ? (
              <span role="img" aria-label="In:">
                ✓
              </span>
            ) : (
              <PlayerMark id={team ?? id} bot={Boolean(bot)} />
            )}
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
    </section>
  );
}
