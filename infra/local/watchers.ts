import type { Watcher, Watchers } from '../../functions/runtime/watchers.ts';

/** Sends to one client. False when it has gone. */
export type Send = (text: string) => boolean;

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
