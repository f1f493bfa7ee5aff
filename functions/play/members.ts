import { nameKey } from '../../shared/room/seats/name.ts';
import { type Claim, isMemberId, memberId } from '../store/rooms/audience.ts';
import { hashToken } from '../store/table/secrets.ts';
import type { Room } from './room.ts';

/**
 * A member's id is a hash of their name. A removed member's id stays barred, so whoever takes that name next gets a new
 * id.
 */
export function idForName({ entry, state }: Pick<Room, 'entry' | 'state'>, name: string): string {
  for (let removals = 0; ; removals++) {
    const id = memberId(entry, `${removals} ${nameKey(name)}`);
    if (!(id in state.removed)) return id;
  }
}

export function removedMembers({ state }: Room): number {
  return Object.keys(state.removed).filter(isMemberId).length;
}

/** The token names its member's item, so that finding them takes no search. */
export function memberToken(id: string, secret: string): string {
  return `${id}.${secret}`;
}

export function claimOf({ state }: Pick<Room, 'state'>, token = ''): Claim | undefined {
  const [id = ''] = token.split('.');
  return isMemberId(id) && !(id in state.removed) ? { id, tokenHash: hashToken(token) } : undefined;
}
