import { refuse } from '../../../shared/core/problem.ts';
import words from '../../../shared/messages/en/server/host.ts';
import { type Caller, requireStillThere } from '../../play/callers.ts';
import { dismissWatchers } from '../../push/dismiss.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { audienceList } from '../../runtime/watchers.ts';
import { fileRoom } from '../../teaching/filing.ts';
import { json } from '../reply.ts';
import { type Handler, inRoom } from '../request.ts';

const MOST_ATTEMPTS = 40;

/**
 * The tombstone takes the next version's place, so a move can get there first. Then it is tried again. So the version
 * whose marks go to the gradebook is the room's last.
 */
async function bury(runtime: Runtime, caller: Caller): Promise<void> {
  const { versions } = runtime.store;
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const head = await versions.latest(caller.entry);
    if (!head) return;
    requireStillThere(caller, head.version.state);
    await fileRoom(runtime, { entry: caller.entry, state: head.version.state });
    if (await versions.bury(caller.entry, head)) return;
  }
  refuse('busy', words.deleteAgain());
}

/** Every step can be run again. The directory's entry stays, so the code is not given to another room meanwhile. */
export const deleteRoom: Handler = inRoom(async (_request, services, caller) => {
  const { store } = services;
  const { entry } = caller;
  await bury(services, caller);
  if (entry.teacher) await store.hostedRooms.delete(entry);
  // The audience is found through the room's own items, so it goes before them.
  await store.audience.erase(entry);
  await store.versions.erase(entry);
  await dismissWatchers(services, entry.id);
  await dismissWatchers(services, audienceList(entry.id));
  return json({});
});
