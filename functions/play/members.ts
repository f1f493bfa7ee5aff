import { nameKey } from '../../shared/room/seats/name.ts';
import { type Claim, isMemberId, memberId } from '../store/rooms/audience.ts';
import { hashToken } from '../store/table/secrets.ts';
import type { Room } from './room.ts';

/** The id that goes with a name. A removed member's id is spent, so that the name is free again. */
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
