import { gameFitRequest } from '../../../shared/api/schemas/requests.ts';
import { EMPTY_BANK } from '../../../shared/questions/bank.ts';
import { fitOf } from '../fit.ts';
import { json } from '../reply.ts';
import type { Handler } from '../request.ts';
import { readChoice } from './game-choice.ts';

/** For a new room, or for the next game of the caller's. */
export const gameFit: Handler = async (request, { store, rooms }, { caller, teacher }) => {
  const { setup, pack, defaultPack } = await readChoice(store.library, request.json(gameFitRequest), teacher?.id);
  const room = caller && !pack ? await rooms.read(caller, request.arrivedAt) : undefined;
  const usual = room?.state.bank ? room.bank.pack : defaultPack?.pack;
  return json(fitOf(setup, pack?.pack ?? usual ?? EMPTY_BANK.pack));
};
