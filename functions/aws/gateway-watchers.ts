import { type ApiGatewayManagementApiClient, PostToConnectionCommand } from '@aws-sdk/client-apigatewaymanagementapi';
import pLimit, { type LimitFunction } from 'p-limit';
import type { ServerMessage } from '../../shared/api/socket.ts';
import words from '../../shared/messages/en/server/hosting.ts';
import { problemOf } from '../runtime/problems.ts';
import type { Watcher, Watchers } from '../runtime/watchers.ts';
import type { Database, Key } from '../store/table/database.ts';

/** API Gateway closes every socket after two hours and may not tell us, so a watcher's item expires by itself. */
const WATCH_SECONDS = 3 * 60 * 60;
const GONE = 410;
/** The gateway takes 128 kB for a client. Its 32 kB limit is on the frames that a client sends. */
const MESSAGE_BYTES = 128_000;
/** A send that has queued for this long is dropped. If the gateway stops answering, the queue would outlast the Lambda. */
const LONGEST_WAIT_MS = 5000;
/** A well-formed connection id that belongs to no client. */
const NOBODY = 'AAAAAAAAAAAAAAA=';

/**
 * Each send in flight needs a TLS connection, and opening one takes about 50 ms at 512 MB. Processor time comes with
 * memory, up to the one core that Node uses at 1,769 MB, so this many take about 0.4 s to open at any size.
 */
export function sendsAtOnce(memoryMb = 512): number {
  return Math.ceil(Math.min(memoryMb, 1769) / 64);
}

interface WatchItem extends Key {
  tokenHash: string | null;
  since?: number;
  device?: string | undefined;
  expires: number;
}

/** Records which room a connection watches, so that it can be taken off that room when it watches another. */
interface ConnectionItem extends Key {
  roomId: string;
  expires: number;
}

/** Watchers kept in the table, and reached through API Gateway's connections API. */
export class GatewayWatchers implements Watchers {
  readonly #database: Database;
  readonly #gateway: ApiGatewayManagementApiClient;
  readonly #now: () => number;
  /** Limits the sends in flight. The SDK's `maxSockets` could too, but its timeouts run while a request is queued. */
  readonly #limit: LimitFunction;

  constructor(
    database: Database,
    gateway: ApiGatewayManagementApiClient,
    now: () => number = Date.now,
    atOnce: number = sendsAtOnce(),
  ) {
    this.#database = database;
    this.#gateway = gateway;
    this.#now = now;
    this.#limit = pLimit(atOnce);
  }

  async add(roomId: string, { connection, tokenHash, since, device }: Watcher): Promise<void> {
    const expires = Math.floor(this.#now() / 1000) + WATCH_SECONDS;
    const key = { pk: `connection#${connection}`, sk: 'watch' };
    const before = await this.#database.get<ConnectionItem>(key);
    await Promise.all([
      this.#database.put<WatchItem>({ pk: partition(roomId), sk: connection, tokenHash, since, device, expires }),
      this.#database.put<ConnectionItem>({ ...key, roomId, expires }),
      before && before.roomId !== roomId && this.remove(before.roomId, connection),
    ]);
  }

  async list(roomId: string): Promise<Watcher[]> {
    const items = await this.#database.query<WatchItem>(partition(roomId));
    const now = this.#now() / 1000;
    return items
      .filter(({ expires }) => expires > now)
      .sort((one, other) => one.expires - other.expires)
      .map(({ sk, tokenHash, since, device }) => ({ connection: sk, tokenHash, since, device }));
  }

  remove(roomId: string, connection: string): Promise<void> {
    return this.#database.delete({ pk: partition(roomId), sk: connection });
  }

  send(connection: string, text: string): Promise<boolean> {
    const queuedAt = this.#now();
    return this.#limit(() => {
      if (this.#now() - queuedAt > LONGEST_WAIT_MS) throw new Error('A push waited too long for its turn.');
      return this.#post(connection, text);
    });
  }

  /** Opens the TLS connections before a push needs them. The gateway refuses these posts, but leaves them open. */
  async connect(): Promise<void> {
    await Promise.allSettled(Array.from({ length: this.#limit.concurrency }, () => this.send(NOBODY, '{}')));
  }

  async #post(connection: string, text: string): Promise<boolean> {
    const Data = Buffer.byteLength(text) > MESSAGE_BYTES ? JSON.stringify(tooLarge()) : text;
    try {
      await this.#gateway.send(new PostToConnectionCommand({ ConnectionId: connection, Data }));
      return true;
    } catch (error) {
      if ((error as { $metadata?: { httpStatusCode?: number } }).$metadata?.httpStatusCode === GONE) return false;
      throw error;
    }
  }
}

function tooLarge(): ServerMessage {
  return { type: 'problem', problem: problemOf('too_large', words.viewTooLarge()) };
}

function partition(roomId: string): string {
  return `watch#${roomId}`;
}
