import { LIMITS } from '../../core/limits.ts';
import { refuse } from '../../core/problem.ts';
import { gameOf } from '../play/prompt.ts';
import type { Table } from '../play/table.ts';
import type { RoomState, Seat, Skill } from '../state/state.ts';
import { nameKey, refuseName, requireDecent } from './name.ts';
import { requireTeam, smallestTeam } from './teams.ts';

export type Newcomer = Pick<Seat, 'name' | 'tokenHash' | 'bot'>;

const BOT_NAMES = ['Sprocket', 'Widget', 'Gizmo', 'Rivet', 'Pixel', 'Bolt'];

export function isSeated({ seats }: RoomState, name: string): boolean {
  return seats.some((seat) => nameKey(seat.name) === nameKey(name));
}

export function requireUnlocked({ locked }: RoomState): void {
  if (locked) refuse('room_full', 'The host has locked this room. Ask them to unlock it.');
}

export function requireSeat(table: Table, id: string): Seat {
  return table.seat(id) ?? refuse('invalid_move', 'There is no player with that id in the room.');
}

export function seatPlayer(table: Table, newcomer: Newcomer): void {
  const { room } = table;
  if (room.seats.length >= LIMITS.seats) refuse('room_full', `All ${LIMITS.seats} seats are taken.`);
  if (isSeated(room, newcomer.name)) refuseName(newcomer.name);
  requireDecent(newcomer.name);
  const id = `p${++room.seatsGiven}`;
  room.seats.push({ id, ...newcomer, team: smallestTeam(table) });
  table.announce({ type: 'joined', player: id, name: newcomer.name });
}

export function addBot(table: Table, { skill }: { skill: Skill }): void {
  const { room } = table;
  if (!gameOf(room).bot) refuse('invalid_move', 'Bots do not play this game.');
  const name = BOT_NAMES.map((one) => `Bot ${one}`).find((one) => !isSeated(room, one));
  // No token has an empty hash.
  seatPlayer(table, { name: name ?? `Bot ${room.seatsGiven + 1}`, tokenHash: '', bot: skill });
}

export function movePlayer(table: Table, { player, team }: { player: string; team: string }): void {
  requireSeat(table, player).team = requireTeam(table, team).id;
}

export function giveExtraTime(table: Table, { player, seconds }: { player: string; seconds: number }): void {
  requireSeat(table, player).extraSeconds = seconds;
}

function requireNewToken({ seats, consoles }: RoomState, tokenHash: string): void {
  if (consoles.includes(tokenHash) || seats.some((seat) => seat.tokenHash === tokenHash)) {
    refuse('conflict', 'That code is already in use in this room. Get a new one on the device.');
  }
}

/** The seat's old token stops working. */
export function handOver(table: Table, { player, tokenHash }: { player: string; tokenHash: string }): void {
  const seat = requireSeat(table, player);
  requireNewToken(table.room, tokenHash);
  Object.assign(seat, { tokenHash, bot: undefined });
  table.announce({ type: 'handed-over', player });
}

/** The oldest console makes way when there are too many. */
export function addConsole({ room }: Table, { tokenHash }: { tokenHash: string }): void {
  requireNewToken(room, tokenHash);
  room.consoles = [...room.consoles, tokenHash].slice(-LIMITS.consoles);
}
