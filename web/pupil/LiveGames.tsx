import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/pupil.ts';
import type { LiveRooms } from '../../shared/school/contract/replies.ts';
import { quietClient } from '../api.ts';
import { titleOf } from '../games/title.ts';
import { useErrands } from '../parts/requests/use-errands.ts';
import { bdi } from '../parts/text/tags.tsx';
import { realTimers } from '../room/connection/timers.ts';
import { navigate } from '../router.ts';
import { asPupil } from './current.ts';
import { createLookout } from './lookout.ts';
import * as css from './Pupil.module.css';
import type { SignedInPupil } from './sign-in.ts';
import { takeSeat } from './take-seat.ts';

type Room = LiveRooms['rooms'][number];

export function useLiveRooms(pupil: SignedInPupil): { rooms: Room[]; isResting: boolean } {
  const [rooms, setRooms] = useState<Room[]>([]);
  const [isResting, onResting] = useState(false);
  useEffect(() => {
    const lookout = createLookout({
      timers: realTimers,
      isVisible: () => !document.hidden,
      look: async () => setRooms((await asPupil<LiveRooms>(pupil, { path: '/me/rooms' }, quietClient)).rooms),
      onResting,
    });
    const leaving = new AbortController();
    for (const type of ['pointerdown', 'keydown', 'click', 'visibilitychange']) {
      addEventListener(type, lookout.rouse, { signal: leaving.signal, capture: true });
    }
    lookout.rouse();
    return () => {
      leaving.abort();
      lookout.stop();
    };
  }, []);
  return { rooms, isResting };
}

/** The class's games that are on now, the one that moved last first. Only that has a card, or homework would be out of sight. */
export function LiveGames({ pupil, rooms }: { pupil: SignedInPupil; rooms: Room[] }): JSX.Element {
  const run = useErrands();

  async function join({ code, takesAudience }: Room): Promise<void> {
    if (await takeSeat(pupil, code, takesAudience)) navigate(`/room#${code}`);
  }

  const [latest, ...others] = rooms;
  return (
    <div class={css.liveGames} aria-live="polite">
      {latest && (
        <div key={latest.code} class={`panel ${css.live}`}>
          <p class={css.onAir}>{words.onNow({ code: latest.code })}</p>
          <h2 id="live-game">
            {titleOf(latest.game)} <bdi>{latest.title}</bdi>
          </h2>
          <button
            type="button"
            class="button primary big"
            aria-describedby="live-game"
            onClick={() => run(() => join(latest))}
          >
            {words.join()}
          </button>
        </div>
      )}
      {others.length > 0 && (
        // The order changes with every move in a room, which is not worth saying.
        <details class={`panel ${css.fold}`} aria-live="off">
          <summary>{words.otherGames({ count: others.length })}</summary>
          <ul>
            {others.map((room) => (
              <li key={room.code}>
                <button type="button" onClick={() => run(() => join(room))}>
                  <span>{words.otherGame({ game: titleOf(room.game), title: room.title, bdi })}</span>{' '}
                  <b>{words.joinRoom({ code: room.code })}</b>
                </button>
              </li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}
