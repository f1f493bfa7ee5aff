import type { SeatGrant } from '../../shared/api/schemas/replies.ts';
import { LIMITS } from '../../shared/core/limits.ts';
import { refuse } from '../../shared/core/problem.ts';
import words from '../../shared/messages/en/server/audience.ts';
import { takesAudience } from '../../shared/room/audience/view.ts';
import { refuseName, requireDecent } from '../../shared/room/seats/name.ts';
import { isSeated, requireUnlocked } from '../../shared/room/seats/seats.ts';
import { memberToken, placeForName } from '../play/members.ts';
import { type Room, refuseCode } from '../play/room.ts';
import type { RoomEntry } from '../store/rooms/directory.ts';
import { intakeOf } from '../store/rooms/intake.ts';
import type { Head } from '../store/rooms/versions.ts';
import type { Store } from '../store/store.ts';
import { hashToken } from '../store/table/secrets.ts';

/** For a new seat. A cached room may not know that the name's member was removed, so only the stored one refuses. */
export async function requireNotInAudience(store: Store, entry: RoomEntry, name: string): Promise<void> {
  const isTaken = async (head: Head | undefined): Promise<boolean> =>
    !head || (await placeForName(store, { entry, state: head.version.state }, name)).holder !== undefined;
  if (!(await isTaken(store.versions.cached(entry)))) return;
  if (await isTaken((await store.versions.latest(entry)) ?? refuseCode())) refuseName(name);
}

/** Who is joining. `token` is their own, or the secret part of it. */
export interface Arrival {
  name: string;
  token: string;
  pupil?: string;
}

/**
 * Adds a member to the audience. The same name and secret give the same member again. As with a seat, a pupil's pass
 * takes over a place that was taken under their name.
 */
export async function admitMember(
  store: Store,
  room: Room,
  { name, token: secret, pupil }: Arrival,
): Promise<SeatGrant> {
  const { entry, state } = room;
  const intake = intakeOf(room);
  const { id, holder } = await placeForName(store, room, name);
  const token = memberToken(id, secret);
  const tokenHash = hashToken(token);
  const isTheirs =
    holder?.tokenHash === tokenHash ||
    (holder && pupil && (await store.audience.giveToPupil(intake, { id, tokenHash }, pupil)));
  if (holder && isTheirs) return { id, name: holder.name, token };

  if (!takesAudience(state)) refuse('wrong_phase', words.none());
  requireUnlocked(state);
  if (holder || isSeated(state, name)) refuseName(name);
  if (!pupil) requireDecent(name);
  const member = { id, name, pupil, tokenHash, since: state.step };
  const outcome = await store.audience.join(intake, member, LIMITS.audience);
  if (outcome === 'taken') refuseName(name);
  if (outcome === 'full') refuse('room_full', words.full({ most: LIMITS.audience }));
  // Joining the audience does not write the room, so meanwhile a seat may have taken the name, or the host have deleted
  // the room. Then the member is taken out again.
  const latest = await store.versions.latest(entry);
  if (!latest || isSeated(latest.version.state, name)) {
    await store.audience.leave(intake, id);
    return latest ? refuseName(name) : refuseCode();
  }
  return { id, name, token };
}
