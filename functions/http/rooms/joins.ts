import type { SeatGrant } from '../../../shared/api/schemas/replies.ts';
import { joinRequest } from '../../../shared/api/schemas/requests.ts';
import { LIMITS } from '../../../shared/core/limits.ts';
import { refuse } from '../../../shared/core/problem.ts';
import { takesAudience } from '../../../shared/room/audience/view.ts';
import { nameKey, refuseName, requireDecent } from '../../../shared/room/seats/name.ts';
import { isSeated, requireUnlocked } from '../../../shared/room/seats/seats.ts';
import type { Seat } from '../../../shared/room/state/state.ts';
import { idForName, memberToken, removedMembers } from '../../play/members.ts';
import { refuseCode } from '../../play/room.ts';
import type { RoomEntry } from '../../store/rooms/directory.ts';
import type { Head } from '../../store/rooms/versions.ts';
import type { Store } from '../../store/store.ts';
import { deriveToken, hashToken, newToken } from '../../store/table/secrets.ts';
import { json } from '../reply.ts';
import { type ApiRequest, type Handler, inRoom } from '../request.ts';

/** A join that may be sent again gets a token that follows from its key, and so finds its own place. */
function joinToken(request: ApiRequest, { salt }: RoomEntry, name: string): string {
  const key = request.idempotencyKey();
  if (key === undefined) return newToken();
  if (key.length < LIMITS.secretKeyMinLength) {
    refuse('invalid_request', `A join's Idempotency-Key is at least ${LIMITS.secretKeyMinLength} characters.`);
  }
  return deriveToken(salt, nameKey(name), key);
}

/** A cached room may not know that the name's member was removed, so only the stored one refuses. */
async function requireNotInAudience(store: Store, entry: RoomEntry, name: string): Promise<void> {
  const isTaken = async (head: Head | undefined): Promise<boolean> =>
    !head || (await store.audience.find(entry, idForName({ entry, state: head.version.state }, name))) !== undefined;
  if (!(await isTaken(store.versions.cached(entry)))) return;
  if (await isTaken((await store.versions.latest(entry)) ?? refuseCode())) refuseName(name);
}

export const join: Handler = inRoom(async (request, { rooms, store }, caller) => {
  const { name: asked } = request.json(joinRequest);
  const token = joinToken(request, caller.entry, asked);
  const command = { type: 'join', name: asked, tokenHash: hashToken(token) } as const;
  await requireNotInAudience(store, caller.entry, asked);
  const { state } = await rooms.play({ caller, arrivedAt: request.arrivedAt, move: { command } });
  const { id, name } = state.seats.find(({ tokenHash }) => tokenHash === command.tokenHash) as Seat;
  return json({ id, name, token } satisfies SeatGrant, 201);
});

export const joinAudience: Handler = inRoom(async (request, { rooms, store }, caller) => {
  const room = await rooms.read(caller, request.arrivedAt);
  const { entry, state } = room;
  const { name } = request.json(joinRequest);
  const id = idForName(room, name);
  const token = memberToken(id, joinToken(request, entry, name));
  const tokenHash = hashToken(token);
  const holder = await store.audience.find(entry, id);
  if (holder?.tokenHash === tokenHash) return json({ id, name: holder.name, token } satisfies SeatGrant, 201);

  if (!takesAudience(state)) refuse('wrong_phase', 'This game has no audience. Take a seat, or ask the host.');
  requireUnlocked(state);
  if (holder || isSeated(state, name)) refuseName(name);
  requireDecent(name);
  const outcome = await store.audience.join(entry, { id, name, tokenHash }, LIMITS.audience + removedMembers(room));
  if (outcome === 'taken') refuseName(name);
  if (outcome === 'full') refuse('room_full', `The audience is full. It takes ${LIMITS.audience} people.`);
  // The room's record is not written, so nothing has stopped a seat taking the name, or the host deleting the room.
  const latest = await store.versions.latest(entry);
  if (!latest || isSeated(latest.version.state, name)) {
    await store.audience.leave(entry, id);
    return latest ? refuseName(name) : refuseCode();
  }
  return json({ id, name, token } satisfies SeatGrant, 201);
});
