import { takesAudience } from '../../shared/room/audience/view.ts';
import type { SchoolClass } from '../../shared/school/class.ts';
import type { LiveRooms } from '../../shared/school/contract/replies.ts';
import type { Store } from '../store/store.ts';
import { roomsOf } from './filing.ts';

/** Only the newest of the class's unfinished rooms are looked at, since a pupil's page asks again and again. */
const ROOMS_LOOKED_AT = 10;
const HOUR_MS = 60 * 60 * 1000;
/** How long a room is on after its last move. A lobby may have been opened the evening before. */
const ON_FOR_MS = { lobby: 18 * HOUR_MS, playing: 2 * HOUR_MS, over: 0 };

/** The games that a pupil may want to join, the one that moved last first. A lobby is off once another game is played. */
export async function liveRoomsOf(store: Store, schoolClass: SchoolClass, now: number): Promise<LiveRooms['rooms']> {
  const hosted = await roomsOf(store, schoolClass);
  // The host may have undone the end of the latest game since it was filed.
  const unfinished = hosted.filter(({ isOver }, place) => !isOver || place === 0).slice(0, ROOMS_LOOKED_AT);
  const reads = unfinished.map(async ({ entry, title }) => {
    const version = (await store.versions.latest(entry))?.version;
    return version ? { title, state: version.state, movedAt: version.move.at } : [];
  });
  const rooms = (await Promise.all(reads)).flat();
  const playedAt = Math.max(
    ...hosted.filter(({ isOver }) => isOver).map(({ at }) => at),
    ...rooms.filter(({ state }) => state.status === 'playing').map(({ movedAt }) => movedAt),
  );
  return rooms
    .filter(({ state, movedAt }) => Math.max(0, now - movedAt) < ON_FOR_MS[state.status])
    .filter(({ state, movedAt }) => state.status !== 'lobby' || movedAt >= playedAt)
    .sort((one, other) => other.movedAt - one.movedAt)
    .map(({ title, state, movedAt }) => {
      return { code: state.code, game: state.setup.game, title, takesAudience: takesAudience(state), movedAt };
    });
}
