import { libraryHandlers } from '../../functions/http/library/handlers.ts';
import type { Handlers } from '../../functions/http/request.ts';
import { answerHandlers } from '../../functions/http/rooms/answers.ts';
import { roomHandlers } from '../../functions/http/rooms/handlers.ts';
import { moveHandlers } from '../../functions/http/rooms/moves.ts';
import { warmHandlers } from '../../functions/http/rooms/warm.ts';
import { schoolHandlers } from '../../functions/http/school/handlers.ts';
import { LAMBDAS } from '../../shared/core/action.ts';

/** Every Lambda's routes, for one process that serves them all. */
export const ALL_HANDLERS: Handlers = Object.assign(
  {},
  ...LAMBDAS.map(moveHandlers),
  ...LAMBDAS.map(warmHandlers),
  answerHandlers,
  roomHandlers,
  libraryHandlers,
  schoolHandlers,
);
