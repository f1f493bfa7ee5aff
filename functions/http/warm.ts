import type { LambdaName } from '../../shared/api/action.ts';
import type { Warmed } from '../../shared/api/replies.ts';
import { lambdasOfGame, WARM_ROUTES } from '../../shared/api/warm-routes.ts';
import { judge } from '../../shared/judge/judge.ts';
import { isObscene } from '../../shared/text/obscene.ts';
import { findEntry, latestRoom } from '../play/loader.ts';
import { authorise } from './moves.ts';
import { json } from './reply.ts';
import type { Handler, Handlers } from './request.ts';

/** Loads what a first move would. It does not catch the room up, since applying a time-out is a write. */
const warm: Handler = async (request, { store, watchers }) => {
  const room = await latestRoom(store, await findEntry(store, request.param('code'), request.arrivedAt));
  await authorise(store, room, request, 'host');
  // The judge and the filter are slow only on first use. A near miss goes through the whole judge and its word list.
  judge({ answer: 'Mount Everest' }, 'mount everst');
  isObscene('mount everst');
  await watchers.connect?.();
  return json({ functions: lambdasOfGame(room.state.setup.game) } satisfies Warmed);
};

export function warmHandlers(lambda: LambdaName): Handlers {
  const names = Object.keys(WARM_ROUTES).filter((name) => WARM_ROUTES[name]?.lambda === lambda);
  return Object.fromEntries(names.map((name) => [name, warm]));
}
