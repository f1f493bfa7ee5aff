import pMap from 'p-map';
import type { ServerMessage } from '../../shared/api/socket.ts';
import words from '../../shared/messages/en/server/room.ts';
import { problemOf } from '../runtime/problems.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { Watcher } from '../runtime/watchers.ts';
import { tell } from './messages.ts';

const AT_ONCE = 50;

/** Tells a deleted room's watchers, and forgets them. One who cannot be told finds out on next asking. */
export async function dismissWatchers(runtime: Pick<Runtime, 'watchers' | 'log'>, list: string): Promise<void> {
  const { watchers } = runtime;
  const deleted: ServerMessage = { type: 'problem', problem: problemOf('not_found', words.deleted()) };
  const dismiss = async ({ connection }: Watcher): Promise<void> => {
    await tell(runtime, connection, deleted);
    await watchers.remove(list, connection);
  };
  await pMap(await watchers.list(list), dismiss, { concurrency: AT_ONCE });
}
