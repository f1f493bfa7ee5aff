import type { JSX } from 'preact';
import words from '../../../shared/messages/en/site/games/quiz.ts';
import type { Envelope } from '../../../shared/room/views/schema.ts';
import { contestantsOf } from '../../parts/stage/contestants.ts';
import { PlayerMark } from '../../parts/stage/PlayerMark.tsx';
import { b } from '../../parts/text/tags.tsx';
import * as css from './Roll.module.css';

const FEW = 12;

/** Whose reply is in. Names keep their places, so that each player can find their own. */
export function Roll({ view }: { view: Envelope }): JSX.Element {
  const { replied, waitingFor, hold } = view;
  const asked = contestantsOf(view)
    .flatMap(({ members }) => members)
    .filter(({ id }) => hold || replied.includes(id) || waitingFor.includes(id));
  return (
    <section class={css.roll} data-part="roll" aria-label={words.roll()} data-few={asked.length <= FEW || undefined}>
      <p>{words.replies({ count: replied.length, total: asked.length, b })}</p>
      <ul>
        {asked.map(({ id, name, team, bot }) => (
          <li key={id} data-in={replied.includes(id) || undefined}>
            {replied.includes(id) ? (
              <span role="img" aria-label={words.replied()}>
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
