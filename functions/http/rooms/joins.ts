import type { SeatGrant } from '../../../shared/api/schemas/replies.ts';
import { joinRequest } from '../../../shared/api/schemas/requests.ts';
import { LIMITS } from '../../../shared/core/limits.ts';
import { nameKey } from '../../../shared/core/name-key.ts';
import { refuse } from '../../../shared/core/problem.ts';
import words from '../../../shared/messages/en/server/requests.ts';
import type { Seat } from '../../../shared/room/state/state.ts';
import { admitMember, requireNotInAudience } from '../../audience/join.ts';
import type { RoomEntry } from '../../store/rooms/directory.ts';
import { deriveToken, hashToken, newToken } from '../../store/table/secrets.ts';
import { json } from '../reply.ts';
import { type ApiRequest, type Handler, inRoom } from '../request.ts';

/** With an idempotency key the token is derived from it, so a repeated join finds the seat that it already has. */
function joinToken(request: ApiRequest, { salt }: RoomEntry, name: string): string {
  const key = request.idempotencyKey();
  if (key === undefined) return newToken();
  if (key.length < LIMITS.secretKeyMinLength) {
    refuse('invalid_request', words.keyTooShort({ least: LIMITS.secretKeyMinLength }));
  }
  return deriveToken(salt, nameKey(name), key);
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
  const { name } = request.json(joinRequest);
  const member = await admitMember(store, room, name, joinToken(request, room.entry, name));
  return json(member, 201);
});
