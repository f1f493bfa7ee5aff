import pMap from 'p-map';
import type { Problem } from '../../shared/core/problem.ts';
import words from '../../shared/messages/en/server/room.ts';
import { problemOf } from '../runtime/problems.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { Watcher } from '../runtime/watchers.ts';
import { tell } from './messages.ts';

type Sockets = Pick<Runtime, 'watchers' | 'log'>;

const AT_ONCE = 50;

/** Tells these watchers why, and forgets them. One who cannot be told finds out on next asking. */
export async function dismiss(runtime: Sockets, list: string, leaving: Watcher[], problem: Problem): Promise<void> {
  const dismissOne = async ({ connection }: Watcher): Promise<void> => {
    await tell(runtime, connection, { type: 'problem', problem });
    await runtime.watchers.remove(list, connection);
  };
  await pMap(leaving, dismissOne, { concurrency: AT_ONCE });
}

/** For a room that has been deleted. */
export async function dismissWatchers(runtime: Sockets, list: string): Promise<void> {
  await dismiss(runtime, list, await runtime.watchers.list(list), problemOf('not_found', words.deleted()));
}
