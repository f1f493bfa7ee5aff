import type { ServerMessage } from '../../shared/api/socket.ts';
import { faultOf, problemOf } from '../http/problems.ts';
import type { Runtime } from '../services.ts';

const PLACE_GONE: ServerMessage = {
  type: 'problem',
  problem: problemOf('unauthorized', 'This device no longer has a place in the room. Join again.'),
};

function viewMessage(viewJson: string): string {
  return `{"type":"view","view":${viewJson}}`;
}

/** Sends a watcher its view, or with none says that its place has gone. It never throws. */
export async function deliver(
  { watchers, log }: Runtime,
  list: string,
  connection: string,
  viewJson: string | undefined,
): Promise<void> {
  try {
    const open = await watchers.send(connection, viewJson ? viewMessage(viewJson) : JSON.stringify(PLACE_GONE));
    if (!open || !viewJson) await watchers.remove(list, connection);
  } catch (error) {
    log({ event: 'push-failed', ...faultOf(error) });
  }
}
