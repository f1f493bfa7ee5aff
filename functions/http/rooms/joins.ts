import type { SeatGrant } from '../../../shared/api/schemas/replies.ts';
import { joinRequest } from '../../../shared/api/schemas/requests.ts';
import { LIMITS } from '../../../shared/core/limits.ts';
import { nameKey } from '../../../shared/core/name-key.ts';
import { refuse } from '../../../shared/core/problem.ts';
import fieldWords from '../../../shared/messages/en/server/fields.ts';
import words from '../../../shared/messages/en/server/requests.ts';
import schoolWords from '../../../shared/messages/en/server/school.ts';
import { say } from '../../../shared/messages/message.ts';
import { asSeatName } from '../../../shared/room/seats/name.ts';
import type { Seat } from '../../../shared/room/state/state.ts';
import { PASS_LENGTH, tidyCode } from '../../../shared/school/contract/codes.ts';
import { type Arrival, admitMember, requireNotInAudience } from '../../audience/join.ts';
import type { Services } from '../../instance/services.ts';
import type { RoomEntry } from '../../store/rooms/directory.ts';
import type { PassClaim } from '../../store/school/classes.ts';
import { deriveToken, hashToken, newToken } from '../../store/table/secrets.ts';
import { learnerWith, refusePass } from '../../teaching/classes.ts';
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

/** Who is joining. A pupil's token follows from their pass, so every device that has the pass gets the same one. */
async function newcomerOf(
  request: ApiRequest,
  services: Services,
  entry: RoomEntry,
  claim: PassClaim | undefined,
): Promise<Arrival> {
  const { name } = request.json(joinRequest);
  if (claim && claim.classId === entry.classId) {
    const { pupil } = await learnerWith(services, claim);
    return {
      name: asSeatName(pupil.name),
      token: deriveToken(entry.salt, 'pupil', pupil.passHash),
      pupil: pupil.id,
    };
  }
  if (name !== undefined) return { name, token: joinToken(request, entry, name) };
  if (claim) refuse('not_found', schoolWords.otherClass());
  if (tidyCode(request.token ?? '', PASS_LENGTH)) refusePass();
  return refuse('invalid_request', words.badField({ field: 'name', fault: say(fieldWords.missing()) }));
}

export const join: Handler = inRoom(async (request, services, caller, principal) => {
  const { rooms, store } = services;
  const { token, ...newcomer } = await newcomerOf(request, services, caller.entry, principal.pupil);
  const command = { type: 'join', ...newcomer, tokenHash: hashToken(token) } as const;
  await requireNotInAudience(store, caller.entry, newcomer.name);
  const { state } = await rooms.play({ caller, arrivedAt: request.arrivedAt, move: { command } });
  const { id, name } = state.seats.find(({ tokenHash }) => tokenHash === command.tokenHash) as Seat;
  return json({ id, name, token } satisfies SeatGrant, 201);
});

export const joinAudience: Handler = inRoom(async (request, services, caller, principal) => {
  const room = await services.rooms.read(caller, request.arrivedAt);
  const arrival = await newcomerOf(request, services, room.entry, principal.pupil);
  return json(await admitMember(services.store, room, arrival), 201);
});
