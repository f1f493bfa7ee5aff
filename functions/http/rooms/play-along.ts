import { type PlayAlong, playAlongRequest } from '../../../shared/api/schemas/requests.ts';
import { Refusal, refuse } from '../../../shared/core/problem.ts';
import { judged, requireOpen } from '../../audience/play-along.ts';
import type { Room } from '../../play/room.ts';
import type { Claim } from '../../store/rooms/audience.ts';
import type { Store } from '../../store/store.ts';
import { digest, randomId } from '../../store/table/secrets.ts';
import { json } from '../reply.ts';
import { type ApiRequest, type Handler, inRoom } from '../request.ts';

interface Sent {
  member: Claim;
  body: PlayAlong;
  /** The hash of the request's key, a dot, and the hash of its body. */
  by: string;
  arrivedAt: number;
}

function requestId(request: ApiRequest, { question, text, choice }: PlayAlong): string {
  const key = request.idempotencyKey();
  return key ? `${digest(key, 6)}.${digest(JSON.stringify([question, text, choice]), 6)}` : randomId();
}

/** Stores the answer, in one write. Gives the refusal, if it was not taken. */
async function tryAnswer(
  store: Store,
  room: Room,
  { member, body, by, arrivedAt }: Sent,
): Promise<Refusal | undefined> {
  try {
    const answer = judged(room, await requireOpen(store, room, body.question, arrivedAt), body);
    return (await store.audience.answer(room.entry, member, body.question, { ...answer, by })) ? undefined : answered();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

function answered(): Refusal {
  return new Refusal('already_done', 'You have already answered this question. Wait for the reveal.');
}

/** The member's earlier answer may be this very request, or may be the first thing amiss. */
async function refuseUnlessRepeated(
  store: Store,
  room: Room,
  { member, body, by }: Sent,
  refusal: Refusal,
): Promise<void> {
  const earlier = (await store.audience.find(room.entry, member.id))?.answers[body.question]?.by;
  if (earlier === by) return;
  if (earlier?.split('.')[0] === by.split('.')[0]) {
    refuse('conflict', 'That Idempotency-Key went with another answer. Use a new one.');
  }
  throw earlier !== undefined && refusal.code === 'invalid_move' ? answered() : refusal;
}

export const playAlong: Handler = inRoom(async (request, { rooms, store }, caller) => {
  const { arrivedAt } = request;
  const body = request.json(playAlongRequest);
  const member = { id: caller.viewer?.id ?? '', tokenHash: caller.tokenHash ?? '' };
  const sent = { member, body, by: requestId(request, body), arrivedAt };
  const room = await rooms.read(caller, arrivedAt);
  const refusal = await tryAnswer(store, room, sent);
  if (refusal) await refuseUnlessRepeated(store, room, sent, refusal);
  return json({});
});
