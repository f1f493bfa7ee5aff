import { Refusal, refuse } from '../../shared/api/problem.ts';
import { type PlayAlong, playAlongRequest } from '../../shared/api/requests.ts';
import { judged, requireOpen } from '../audience/play-along.ts';
import type { Room } from '../play/room.ts';
import type { Services } from '../services.ts';
import type { Claim } from '../store/audience.ts';
import { digest, randomId } from '../store/secrets.ts';
import { json } from './reply.ts';
import { type ApiRequest, type Handler, inRoom } from './request.ts';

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

/** The usual case, in one write. False if anything at all is amiss. */
async function tryAnswer({ store }: Services, room: Room, sent: Sent): Promise<boolean> {
  const { member, body, by, arrivedAt } = sent;
  const answer = await requireOpen(store, room, body.question, arrivedAt)
    .then((question) => ({ ...judged(room, question, body), by }))
    .catch((error) => (error instanceof Refusal ? undefined : Promise.reject(error)));
  return answer !== undefined && store.audience.answer(room.entry, member, body.question, answer);
}

/** Finds the first thing amiss, in the order that the API promises. Nothing is, if this very request was taken before. */
async function refuseUnlessRepeated({ store }: Services, room: Room, sent: Sent): Promise<void> {
  const { member, body, by, arrivedAt } = sent;
  const earlier = (await store.audience.find(room.entry, member.id))?.answers[body.question]?.by;
  if (earlier === by) return;
  if (earlier?.split('.')[0] === by.split('.')[0]) {
    refuse('conflict', 'That Idempotency-Key went with another answer. Use a new one.');
  }
  const question = await requireOpen(store, room, body.question, arrivedAt);
  if (earlier === undefined) judged(room, question, body);
  refuse('already_done', 'You have already answered this question. Wait for the reveal.');
}

export const playAlong: Handler = inRoom(async (request, services, caller) => {
  const { arrivedAt } = request;
  const body = request.json(playAlongRequest);
  const member = { id: caller.viewer?.id ?? '', tokenHash: caller.tokenHash ?? '' };
  const sent = { member, body, by: requestId(request, body), arrivedAt };
  const room = await services.rooms.read(caller, arrivedAt);
  if (!(await tryAnswer(services, room, sent))) await refuseUnlessRepeated(services, room, sent);
  return json({});
});
