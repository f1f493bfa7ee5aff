import { type AudienceState, recordOf } from '../../../shared/room/audience/members.ts';
import type { AudienceRecord } from '../../../shared/room/state/state.ts';
import type { Item, Key } from '../table/database.ts';
import { digest } from '../table/secrets.ts';
import { type RoomEntry, roomItem } from './directory.ts';

/** Those who have joined a room's audience since it was last cleared. Each intake has partitions of its own. */
export type Intake = RoomEntry & AudienceRecord;

/** A partition takes 1,000 writes a second. */
export const PARTITIONS = 8;

export const COUNT_PREFIX = 'audience';
const MEMBER_ID = /^a[\w-]{12}$/;

export function intakeOf({ entry, state }: { entry: RoomEntry; state: AudienceState }): Intake {
  return { ...entry, ...recordOf(state) };
}

/** Tells an intake's items from those of the room's other intakes. The first has none. */
function suffixOf({ clearings }: Pick<Intake, 'clearings'>): string {
  return clearings > 0 ? `.${clearings}` : '';
}

/** The id is a hash of the name, so a write on condition that the id is free also ensures that the name is. */
export function memberId(intake: Intake, name: string): string {
  return `a${digest(`${intake.salt}${suffixOf(intake)} ${name}`, 9)}`;
}

export function isMemberId(id: string): boolean {
  return MEMBER_ID.test(id);
}

export function partitionOf(member: string): number {
  return member.charCodeAt(1) % PARTITIONS;
}

export function partitionKey(kind: 'audience' | 'answers', intake: Intake, index: number): string {
  return `${kind}#${intake.id}${suffixOf(intake)}#${index}`;
}

export function memberKey(intake: Intake, id: string): Key {
  return { pk: partitionKey('audience', intake, partitionOf(id)), sk: id };
}

/** The item that counts who has joined. It is written before any member is, so these items list a room's intakes. */
export function countItem(intake: Intake): Item {
  return roomItem(intake, COUNT_PREFIX + suffixOf(intake));
}

export function intakeCountedIn(entry: RoomEntry, { sk }: Key): Intake {
  return { ...entry, clearings: Number(sk.split('.')[1] ?? 0), removed: 0, changes: 0 };
}
