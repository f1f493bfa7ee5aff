import { LAMBDAS } from '../../shared/api/action.ts';
import { answerHandlers } from './answers.ts';
import { libraryHandlers } from './library.ts';
import { moveHandlers } from './moves.ts';
import type { Handlers } from './request.ts';
import { roomHandlers } from './rooms.ts';
import { warmHandlers } from './warm.ts';

/** Every Lambda's routes, for one process that serves them all. */
export const ALL_HANDLERS: Handlers = Object.assign(
  {},
  ...LAMBDAS.map(moveHandlers),
  ...LAMBDAS.map(warmHandlers),
  answerHandlers,
  roomHandlers,
  libraryHandlers,
);
