import { LIMITS } from '../../core/limits.ts';
import { refuse } from '../../core/problem.ts';
import words from '../../messages/en/server/host.ts';
import { scheduleBots } from '../play/bots.ts';
import { dropAbsent, settleIfComplete } from '../play/prompt.ts';
import type { RoomTable } from '../play/room-table.ts';
import { nameKey } from '../seats/name.ts';
import { requireFreeSeat, requireSeat } from '../seats/seats.ts';
import { placeOf } from '../state/roster.ts';
import type { RemovedSeat, RoomState, Seat } from '../state/state.ts';
import { end } from './controls.ts';

export function remove(table: RoomTable, { player }: { player: string }): void {
  const seat = requireSeat(table, player);
  const { room } = table;
  const { prompt, seatsGiven } = room;
  const { id } = seat;
  const removed: RemovedSeat = { seat, seatsGiven };
  // Every version stores this list, so it holds no more than a room's worth of seats.
  room.removedSeats = [...room.removedSeats, removed].slice(-LIMITS.seats);
  room.seats = room.seats.filter((other) => other !== seat);
  // They may have been removed for a rude name, so no event may still show it.
  room.events = room.events.map((event) =>
    event.type === 'joined' && event.player === id ? { ...event, name: undefined } : event,
  );
  table.announce({ type: 'removed', player: id });
  if (!prompt) return;

  const part = { prompt: prompt.id, reply: prompt.replies[id] };
  const askedBefore = [...prompt.asked];
  dropAbsent(table);
  if (prompt.asked.length < askedBefore.length) removed.part = part;
  // A bot may now speak for the team. And bots leave a move that anyone may make to the people, who may all have gone.
  const botStandsIn = prompt.asked.some((other) => table.isBot(other) && !askedBefore.includes(other));
  if (botStandsIn || !prompt.botsAt) scheduleBots(table);
  if (room.seats.length === 0) end(table);
  else settleIfComplete(table);
}

export function findRemoved({ removedSeats }: RoomState, id: string | undefined): RemovedSeat | undefined {
  return removedSeats.find(({ seat }) => seat.id === id);
}

/** The seat that has taken a removed player's name since, which is most likely that player. */
export function namesakeOf({ seats }: RoomState, { seat }: RemovedSeat): Seat | undefined {
  return seats.find(({ name }) => nameKey(name) === nameKey(seat.name));
}

/** The people who have joined since the removal. Any of them may be the removed player, under a better name. */
export function joinedSince({ seats }: RoomState, { seatsGiven }: RemovedSeat): Seat[] {
  return seats.filter(({ id, bot }) => !bot && placeOf(id) > seatsGiven);
}

/** Gives a removed player their score and marks back: in their old seat, or in the one that they have taken since. */
export function bringBack(table: RoomTable, { player, as }: { player: string; as?: string | undefined }): void {
  const { room } = table;
  const removed = findRemoved(room, player) ?? refuse('invalid_move', words.notRemoved());
  const { seat } = removed;
  const named = joinedSince(room, removed).find(({ id }) => id === as);
  if (as !== undefined && !named) refuse('invalid_move', words.notJoinedSince());
  const newSeat = named ?? namesakeOf(room, removed);
  if (newSeat) takeOver(newSeat, seat);
  else reseat(table, removed);

  const { id } = newSeat ?? seat;
  room.removedSeats = room.removedSeats.filter((other) => other !== removed);
  // They played this game, so they may win it even if it ended while they were out.
  if (room.status === 'over' && (seat.team ?? seat.id) in room.scores) room.finalists.push(table.contestantOf(id));
  table.announce({ type: 'brought-back', player: id });
}

/** The new seat keeps its id, because a device holds that. The old one's points and marks stay under the old id. */
function takeOver(newSeat: Seat, { id, formerly = [], team, extraSeconds = 0 }: Seat): void {
  newSeat.formerly = [...(newSeat.formerly ?? []), ...formerly, id];
  newSeat.team = team;
  newSeat.extraSeconds ??= extraSeconds;
}

function reseat(table: RoomTable, { seat, part }: RemovedSeat): void {
  const { room } = table;
  const { prompt } = room;
  requireFreeSeat(room);
  room.seats = [...room.seats, seat].sort((a, b) => placeOf(a.id) - placeOf(b.id));
  if (!prompt || prompt.id !== part?.prompt) return;

  prompt.asked.push(seat.id);
  if (part.reply !== undefined) prompt.replies[seat.id] = part.reply;
}
