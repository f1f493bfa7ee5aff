import type { RoomState } from '../../shared/room/state/state.ts';
import type { Viewer } from '../../shared/room/views/schema.ts';
import { heldAs } from '../../shared/room/views/views.ts';
import type { RoomEntry } from '../store/rooms/directory.ts';
import type { Store } from '../store/store.ts';
import { hashToken } from '../store/table/secrets.ts';
import { bearerOf } from './members.ts';
import { HOST, refuseCode, refuseToken, viewerOf } from './room.ts';

/** Who has sent a request to which room. With no token it is an onlooker. */
export interface Caller {
  entry: RoomEntry;
  viewer: Viewer;
  tokenHash: string | null;
}

/**
 * Whose token this is, or undefined if it is nobody's. Only an audience member's can cost a read. `teacher` is whose key
 * the token is. The room's own teacher stands in for its host, and to any other the room is not there.
 */
export async function identify(
  store: Store,
  room: { entry: RoomEntry; state: RoomState },
  token: string | undefined,
  teacher?: string,
): Promise<Caller | undefined> {
  const { entry } = room;
  if (teacher && entry.teacher) {
    return teacher === entry.teacher ? { entry, viewer: HOST, tokenHash: entry.hostHash } : refuseCode();
  }
  const tokenHash = token === undefined ? null : hashToken(token);
  const viewer = viewerOf(room, tokenHash);
  if (viewer !== undefined) return { entry, viewer, tokenHash };
  const id = token && (await bearerOf(store, room, token));
  return id ? { entry, viewer: { role: 'audience', id }, tokenHash } : undefined;
}

/**
 * A caller may have been identified from a cached room, and have been removed or replaced since. The room does not know
 * a member's token, which is checked again where their item is read or written.
 */
export function requireStillThere({ entry, viewer, tokenHash }: Caller, state: RoomState): void {
  const isThere =
    viewer?.role === 'audience'
      ? !(viewer.id in state.removed)
      : viewerOf({ entry, state }, tokenHash)?.id === heldAs(state, viewer)?.id;
  if (!isThere) refuseToken();
}
