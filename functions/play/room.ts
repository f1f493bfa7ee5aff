import { LIMITS } from '../../shared/core/limits.ts';
import { refuse } from '../../shared/core/problem.ts';
import { GAMES } from '../../shared/games/registry.ts';
import words from '../../shared/messages/en/server/room.ts';
import type { Bank } from '../../shared/questions/bank.ts';
import type { Command } from '../../shared/room/decide.ts';
import type { RoomState } from '../../shared/room/state/state.ts';
import type { Viewer } from '../../shared/room/views/schema.ts';
import { Views } from '../../shared/room/views/views.ts';
import type { RoomEntry } from '../store/rooms/directory.ts';
import type { Receipt } from '../store/rooms/receipts.ts';
import type { Head } from '../store/rooms/versions.ts';

/** One version of a room, with everything that it takes to decide on it or to show it. */
export interface Room {
  entry: RoomEntry;
  /** As the store has it. */
  head: Head;
  /** With the ballot's replies in it. */
  state: RoomState;
  /** The receipts of the ballot's replies, and of the moves on it that changed nothing. */
  ballotReceipts: Receipt[];
  bank: Bank;
}

/** One write. */
export interface Change {
  by: Command['type'];
  before: Room;
  after: Room;
}

export const HOST = { role: 'host', id: 'host' } as const;

/** Whose token this is in the room, or undefined if it is nobody's. No token is an onlooker. */
export function viewerOf(
  { entry, state }: Pick<Room, 'entry' | 'state'>,
  tokenHash: string | null,
): Viewer | undefined {
  if (tokenHash === null) return null;
  if (tokenHash === entry.hostHash || state.consoles.includes(tokenHash)) return HOST;
  const seat = state.seats.find((one) => one.tokenHash === tokenHash);
  return seat && { role: 'player', id: seat.id };
}

export function viewsOf({ state, bank }: Pick<Room, 'state' | 'bank'>, now: number): Views {
  return new Views(state, { now, bank, games: GAMES });
}

export function refuseToken(): never {
  return refuse('unauthorized', words.badToken());
}

export function refuseCode(): never {
  return refuse('not_found', words.noSuchCode({ days: LIMITS.roomDays }));
}
