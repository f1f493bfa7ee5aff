import { nameKey } from '../../shared/core/name-key.ts';
import { type AudienceState, isRemoved } from '../../shared/room/audience/members.ts';
import type { FoundMember } from '../../shared/room/play/outside.ts';
import type { StoredMember } from '../store/rooms/audience.ts';
import type { RoomEntry } from '../store/rooms/directory.ts';
import { intakeOf, isMemberId, memberId } from '../store/rooms/intake.ts';
import type { Store } from '../store/store.ts';
import { hashToken } from '../store/table/secrets.ts';

interface Hall {
  entry: RoomEntry;
  state: AudienceState;
}

/** The member who has a name, or else the id that it would be given. */
export interface Place {
  id: string;
  holder: StoredMember | undefined;
}

/** An earlier release may have let in two names that are now one. Then the one that is spelt the same is meant. */
async function oldHolder({ audience }: Store, room: Hall, name: string): Promise<StoredMember | undefined> {
  const intake = intakeOf(room);
  const found = await Promise.all((await audience.oldIdsFor(intake, name)).map((id) => audience.find(intake, id)));
  const present = found.filter((member) => member && !isRemoved(room.state, member));
  return present.find((member) => member?.name === name) ?? present[0];
}

/** A member's id is a hash of their name. A removed member keeps theirs, so whoever takes that name next gets a new one. */
export async function placeForName(store: Store, room: Hall, name: string): Promise<Place> {
  const old = await oldHolder(store, room, name);
  if (old) return { id: old.id, holder: old };
  const intake = intakeOf(room);
  for (let removals = 0; ; removals++) {
    const id = memberId(intake, `${removals} ${nameKey(name)}`);
    const holder = await store.audience.find(intake, id);
    if (!holder || !isRemoved(room.state, holder)) return { id, holder };
  }
}

export async function findMember(store: Store, room: Hall, idOrName: string): Promise<FoundMember | null> {
  const member =
    (await store.audience.find(intakeOf(room), idOrName)) ?? (await placeForName(store, room, idOrName)).holder;
  return member ? { id: member.id, name: member.name, isRemoved: isRemoved(room.state, member) } : null;
}

/** The token names its member's item, so that finding them takes no search. */
export function memberToken(id: string, secret: string): string {
  return `${id}.${secret}`;
}

/** The id of the member whose token this is. */
export async function bearerOf({ audience }: Store, room: Hall, token: string): Promise<string | undefined> {
  const [start = '', secret] = token.split('.');
  const named = secret && isMemberId(start) ? start : undefined;
  const id = await audience.tokens.holderOf(intakeOf(room), hashToken(token), named);
  return id && id in room.state.removed ? undefined : id;
}
