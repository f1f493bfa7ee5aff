import { gameFitRequest } from '../../../shared/api/schemas/requests.ts';
import { EMPTY_BANK } from '../../../shared/questions/bank.ts';
import { fitOf } from '../../jobs/fit.ts';
import { json } from '../reply.ts';
import type { Handler } from '../request.ts';
import { readChoice } from './game-choice.ts';

const MANY_QUESTIONS = 2000;

/** For a new room, or for the next game of the caller's. */
export const gameFit: Handler = async (request, services, { caller, teacher }) => {
  const { store, rooms, runJob } = services;
  const asked = await request.largeBody(gameFitRequest, services);
  const { setup, pack, defaultPack } = await readChoice(store.library, asked, teacher?.id);
  const room = caller && !pack ? await rooms.read(caller, request.arrivedAt) : undefined;
  const usual = room?.state.bank ? room.bank.pack : defaultPack?.pack;
  const fitted = pack?.pack ?? usual ?? EMPTY_BANK.pack;
  return json(fitted.questions.length > MANY_QUESTIONS ? await runJob(fitOf, setup, fitted) : fitOf(setup, fitted));
};
