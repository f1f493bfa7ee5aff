import type { ServerMessage } from '../../shared/api/socket.ts';
import words from '../../shared/messages/en/server/room.ts';
import { faultOf, problemOf } from '../runtime/problems.ts';
import type { Runtime } from '../runtime/runtime.ts';

function placeGoneMessage(): string {
  const problem = problemOf('unauthorized', words.placeGone());
  return JSON.stringify({ type: 'problem', problem } satisfies ServerMessage);
}

function viewMessage(viewJson: string): string {
  return `{"type":"view","view":${viewJson}}`;
}

export function logFailedPush({ log }: Pick<Runtime, 'log'>, error: unknown): void {
  log({ event: 'push-failed', ...faultOf(error) });
}

/** Sends a message that is not a view. It never throws, since a client that hears nothing asks again. */
export async function tell(
  runtime: Pick<Runtime, 'watchers' | 'log'>,
  connection: string,
  message: ServerMessage,
): Promise<void> {
  await runtime.watchers.send(connection, JSON.stringify(message)).catch((error) => logFailedPush(runtime, error));
}

/**
 * Sends a watcher its view. With no view, it tells the watcher that its token no longer works, and forgets it. It never
 * throws.
 */
export async function deliver(
  { watchers, log }: Runtime,
  list: string,
  connection: string,
  viewJson: string | undefined,
): Promise<void> {
  try {
    const open = await watchers.send(connection, viewJson ? viewMessage(viewJson) : placeGoneMessage());
    if (!open || !viewJson) await watchers.remove(list, connection);
  } catch (error) {
    logFailedPush({ log }, error);
  }
}
