import { digest } from '../store/table/secrets.ts';

/** A socket that watches a room. */
export interface Watcher {
  connection: string;
  /** Null for a screen with no token. */
  tokenHash: string | null;
  /** The room's version when it began to watch. */
  since?: number;
  /** From `deviceOf`, if it named its device. */
  device?: string | undefined;
}

/** Ties a socket to the moves that are sent from the same page, with the same token. */
export function deviceOf(token: string | null | undefined, name: string | undefined): string | undefined {
  return token && name ? digest(JSON.stringify([token, name]), 9) : undefined;
}

/** Who is watching which room, and how to reach them. */
export interface Watchers {
  add(roomId: string, watcher: Watcher): Promise<void>;
  /** The one that was added longest ago comes first. */
  list(roomId: string): Promise<Watcher[]>;
  remove(roomId: string, connection: string): Promise<void>;
  /** False when the connection has gone. */
  send(connection: string, text: string): Promise<boolean>;
  /** Opens whatever `send` goes through, so that the first push need not. It reaches no watcher, and never throws. */
  connect?(): Promise<void>;
}

const AUDIENCE = '#audience';

/** The audience's sockets are listed apart from the room's, so that no move has to read through them. */
export function audienceList(roomId: string): string {
  return roomId + AUDIENCE;
}

export function roomOfList(list: string): string {
  return list.replace(AUDIENCE, '');
}
