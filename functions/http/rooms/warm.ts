import { lambdasOfGame, WARM_ROUTES } from '../../../shared/api/routes/warm.ts';
import type { Warmed } from '../../../shared/api/schemas/replies.ts';
import type { LambdaName } from '../../../shared/core/action.ts';
import { isObscene } from '../../../shared/core/obscene.ts';
import { judge } from '../../../shared/judge/judge.ts';
import { latestRoom } from '../../play/loader.ts';
import { json } from '../reply.ts';
import { type Handler, type Handlers, inRoom } from '../request.ts';

/** Loads what a first move would. It does not catch the room up, since applying a time-out is a write. */
const warm: Handler = inRoom(async (_request, { store, watchers }, { entry }) => {
  const room = await latestRoom(store, entry);
  // The judge and the filter are slow only on first use. A near miss loads the word list, and a height the units.
  judge({ answer: 'Mount Everest' }, 'mount everst');
  judge({ answer: '8,849 m' }, '8.849 km');
  isObscene('mount everst');
  await watchers.connect?.();
  return json({ functions: lambdasOfGame(room.state.setup) } satisfies Warmed);
});

export function warmHandlers(lambda: LambdaName): Handlers {
  const names = Object.keys(WARM_ROUTES).filter((name) => WARM_ROUTES[name]?.lambda === lambda);
  return Object.fromEntries(names.map((name) => [name, warm]));
}
