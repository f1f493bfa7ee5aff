import { nameKey } from '../../shared/room/name.ts';
import type { Room } from '../play/room.ts';
import { type Claim, isMemberId, memberId, type StoredMember } from '../store/audience.ts';
import { hashToken } from '../store/secrets.ts';
import type { Store } from '../store/store.ts';

/** The id that goes with a name. A removed member's id is spent, so that the name is free again. */
export function idForName({ entry, state }: Room, name: string): string {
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

export function claimOf({ state }: Room, token = ''): Claim | undefined {
  const [id = ''] = token.split('.');
  return isMemberId(id) && !(id in state.removed) ? { id, tokenHash: hashToken(token) } : undefined;
}

export async function findMember(store: Store, room: Room, token?: string): Promise<StoredMember | undefined> {
  const claim = claimOf(room, token);
  const member = claim && (await store.audience.find(room.entry, claim.id));
  return member?.tokenHash === claim?.tokenHash ? member : undefined;
}
