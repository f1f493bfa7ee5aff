import { randomUUID } from 'node:crypto';
import type { Server } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';
import type { Watcher, Watchers } from '../../functions/runtime/watchers.ts';

/** Sends to one client. False when it has gone. */
type Send = (text: string) => boolean;

/** The sockets of this one process. A connection watches one room at a time. */
export class LocalWatchers implements Watchers {
  readonly #connections = new Map<string, { send: Send; roomId?: string }>();
  readonly #rooms = new Map<string, Map<string, Watcher>>();

  open(connection: string, send: Send): void {
    this.#connections.set(connection, { send });
  }

  close(connection: string): void {
    this.#leave(this.#connections.get(connection)?.roomId, connection);
    this.#connections.delete(connection);
  }

  watchedRooms(): string[] {
    return [...this.#rooms.keys()];
  }

  async add(roomId: string, watcher: Watcher): Promise<void> {
    const open = this.#connections.get(watcher.connection);
    // It may have closed while its room was being read.
    if (!open) return;
    this.#leave(open.roomId, watcher.connection);
    open.roomId = roomId;
    this.#rooms.set(roomId, (this.#rooms.get(roomId) ?? new Map()).set(watcher.connection, watcher));
  }

  async list(roomId: string): Promise<Watcher[]> {
    return [...(this.#rooms.get(roomId)?.values() ?? [])];
  }

  async remove(roomId: string, connection: string): Promise<void> {
    this.#leave(roomId, connection);
  }

  async send(connection: string, text: string): Promise<boolean> {
    return this.#connections.get(connection)?.send(text) ?? false;
  }

  #leave(roomId: string | undefined, connection: string): void {
    if (roomId === undefined) return;
    const room = this.#rooms.get(roomId);
    room?.delete(connection);
    if (room?.size === 0) this.#rooms.delete(roomId);
  }
}

export const SOCKET_PATH = '/api/v1/socket';
export const PING_MS = 30_000;

/** The size of frame that API Gateway takes. */
const MAX_MESSAGE_BYTES = 32 * 1024;
/** This is dozens of views. A client that is so far behind is dropped, and gets the latest view when it reconnects. */
const MAX_UNREAD_BYTES = 1024 * 1024;
const MAX_WAITING_MESSAGES = 256;

interface SocketOptions {
  watchers: LocalWatchers;
  onMessage(connection: string, text: string): Promise<void>;
  onError(error: Error): void;
}

function sendOrDrop(socket: WebSocket, text: string): boolean {
  if (socket.bufferedAmount > MAX_UNREAD_BYTES) socket.terminate();
  if (socket.readyState !== socket.OPEN) return false;
  socket.send(text);
  return true;
}

/** A phone that leaves the Wi-Fi sends no close, so only an unanswered ping shows that it has gone. */
function dropWhenSilent(socket: WebSocket): void {
  let answered = true;
  const timer = setInterval(() => {
    if (!answered) return socket.terminate();
    answered = false;
    socket.ping();
  }, PING_MS);
  socket.on('pong', () => {
    answered = true;
  });
  socket.on('close', () => clearInterval(timer));
}

function accept(socket: WebSocket, { watchers, onMessage, onError }: SocketOptions): void {
  const connection = randomUUID();
  watchers.open(connection, (text) => sendOrDrop(socket, text));
  socket.on('close', () => watchers.close(connection));
  // A bad frame is the client's fault, and `ws` has already begun to close the connection.
  socket.on('error', () => {});
  dropWhenSilent(socket);

  // Messages are handled one at a time, so that of two `watch` messages the later one wins.
  let queue = Promise.resolve();
  let waiting = 0;
  socket.on('message', (data) => {
    if (waiting >= MAX_WAITING_MESSAGES) return socket.terminate();
    waiting++;
    queue = queue
      .then(() => (socket.readyState === socket.OPEN ? onMessage(connection, String(data)) : undefined))
      .catch(onError)
      .finally(() => waiting--);
  });
}

/** Serves the WebSocket API on the server's own port. Gives a function that drops every client. */
export function serveSockets(server: Server, options: SocketOptions): () => void {
  const sockets = new WebSocketServer({ noServer: true, path: SOCKET_PATH, maxPayload: MAX_MESSAGE_BYTES });
  server.on('upgrade', (request, stream, head) => {
    sockets.handleUpgrade(request, stream, head, (socket) => accept(socket, options));
  });
  return () => {
    sockets.close();
    for (const socket of sockets.clients) socket.terminate();
  };
}
