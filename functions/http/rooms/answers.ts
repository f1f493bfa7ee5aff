import { playAlongRequest } from '../../../shared/api/schemas/requests.ts';
import { answerId, takeAnswer } from '../../audience/play-along.ts';
import { json } from '../reply.ts';
import { type Handler, type Handlers, inRoom } from '../request.ts';
import { moveHandlers } from './moves.ts';

const playAlong: Handler = inRoom(async (request, { rooms, store }, caller) => {
  const { arrivedAt } = request;
  const body = request.json(playAlongRequest);
  const member = { id: caller.viewer?.id ?? '', tokenHash: caller.tokenHash ?? '' };
  const by = answerId(request.idempotencyKey(), body);
  await takeAnswer(store, await rooms.read(caller, arrivedAt), { member, body, by, arrivedAt });
  return json({});
});

export const answerHandlers: Handlers = { ...moveHandlers('answer'), playAlong };
