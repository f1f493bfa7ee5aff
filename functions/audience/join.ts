import type { SeatGrant } from '../../shared/api/schemas/replies.ts';
import { LIMITS } from '../../shared/core/limits.ts';
import { nameKey } from '../../shared/core/name-key.ts';
import { refuse } from '../../shared/core/problem.ts';
import words from '../../shared/messages/en/server/audience.ts';
import { takesAudience } from '../../shared/room/audience/view.ts';
import { asSeatName, refuseName, requireDecent } from '../../shared/room/seats/name.ts';
import { isSeated, requireUnlocked } from '../../shared/room/seats/seats.ts';
import { memberToken, type Place, placeForName } from '../play/members.ts';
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

/** Who is joining. A seat's token is this one, and a member's is made from it. */
export interface Arrival {
  name: string;
  token: string;
  pupil?: string;
}

/** The place for a name. A pupil's name is numbered if another pupil's pass has that seat or that place. */
async function placeFor(store: Store, room: Room, arrival: Arrival): Promise<Place & { name: string }> {
  const isAnothers = (one?: { pupil?: string | undefined }): boolean => !!one?.pupil && one.pupil !== arrival.pupil;
  for (let number = 1; ; number++) {
    const name = asSeatName(arrival.name, number);
    const place = await placeForName(store, room, name);
    const seat = room.state.seats.find((one) => nameKey(one.name) === nameKey(name));
    if (!arrival.pupil || ![place.holder, seat].some(isAnothers)) return { ...place, name };
  }
}

/**
 * Adds a member to the audience. The same name and token give the same member again. As with a seat, a pupil's pass
 * takes over a place that was taken by typing their name.
 */
export async function admitMember(store: Store, room: Room, arrival: Arrival): Promise<SeatGrant> {
  const { entry, state } = room;
  const { pupil } = arrival;
  const intake = intakeOf(room);
  const { id, holder, name } = await placeFor(store, room, arrival);
  const token = memberToken(id, arrival.token);
  const tokenHash = hashToken(token);
  if (holder?.tokenHash === tokenHash) return { id, name: holder.name, token };
  if (holder && pupil) {
    const isGiven = await store.audience.giveToPupil(intake, { id, tokenHash }, pupil);
    if (isGiven) return { id, name: holder.name, token };
  }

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
