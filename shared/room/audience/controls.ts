import { refuse } from '../../core/problem.ts';
import words from '../../messages/en/server/audience.ts';
import roomWords from '../../messages/en/server/room.ts';
import { AMEND_MEMBER, type FoundMember, IS_MEMBERS_TOKEN, MEMBER } from '../play/outside.ts';
import type { RoomTable } from '../play/room-table.ts';
import { isSeated, requireNewToken } from '../seats/seats.ts';
import type { RoomState } from '../state/state.ts';
import { recordOf } from './members.ts';

// The host's moves on the audience. Members are stored outside the room, so a change to one of them is an errand.

interface Aimed {
  player: string;
  /** `player` is not a seat, even if it reads like a seat's id. */
  inAudience?: boolean;
}

type Play<Body> = (table: RoomTable, body: Body) => void;

/** One move for both kinds of people. Its `player` is a seat's id, or else a member's id or name. */
export function forSeatOrMember<Body extends Aimed>(
  forSeat: Play<Body>,
  forMember: (table: RoomTable, member: FoundMember, body: Body) => void,
): Play<Body> {
  return (table, body) => {
    const { player, inAudience } = body;
    const member = (inAudience || !table.seat(player)) && table.lookUp(MEMBER, player);
    if (member) forMember(table, member, body);
    else if (inAudience) refuse('invalid_move', words.noSuchMember({ name: player }));
    else forSeat(table, body);
  };
}

export function removeMember(table: RoomTable, { id, isRemoved }: FoundMember): void {
  if (isRemoved) return;
  const { room } = table;
  const record = recordOf(room);
  room.audience = { ...record, removed: record.removed + 1 };
  table.sendErrand(AMEND_MEMBER, { id, version: room.version, until: room.step });
  table.announce({ type: 'removed', player: id });
}

/** Takes a member's removal back, unless the audience has been cleared since, or their name has been taken again. */
export function restoreMember(table: RoomTable, id: string): void {
  const { room } = table;
  const member = table.lookUp(MEMBER, id);
  if (!member?.isRemoved || isSeated(room, member.name) || table.lookUp(MEMBER, member.name)) return;
  const record = recordOf(room);
  room.audience = { ...record, removed: record.removed - 1 };
  table.sendErrand(AMEND_MEMBER, { id, version: room.version, isBack: true });
  table.announce({ type: 'brought-back', player: id });
}

/** The member keeps their name, score and answers. Their old token stops working. */
export function handMemberOver(
  table: RoomTable,
  { id, isRemoved }: FoundMember,
  { tokenHash }: Aimed & { tokenHash: string },
): void {
  if (isRemoved) refuse('invalid_move', roomWords.noSuchPlayer());
  requireNewToken(table.room, tokenHash);
  if (table.lookUp(IS_MEMBERS_TOKEN, tokenHash)) refuse('conflict', roomWords.codeInUse());
  table.sendErrand(AMEND_MEMBER, { id, version: table.room.version, tokenHash });
  table.announce({ type: 'handed-over', player: id });
}

/** For once a member's item has changed, so that no process goes on with what it knew of them. */
export function noteAmendment(room: RoomState): void {
  const record = recordOf(room);
  room.audience = { ...record, changes: record.changes + 1 };
}

/** No member is touched. The room turns to a new, empty audience, and the old one is never read again. */
export function clearAudience(table: RoomTable): void {
  const { room } = table;
  const { clearings, changes } = recordOf(room);
  room.audience = { clearings: clearings + 1, removed: 0, changes: changes + 1 };
  room.removed = {};
  const { prompt } = room;
  // A question that was held open for the audience has nobody left to wait for.
  if (prompt?.lockedAt !== undefined && prompt.settlesAt !== undefined)
    prompt.settlesAt = Math.min(prompt.settlesAt, table.now);
  table.announce({ type: 'audience-cleared' });
}
