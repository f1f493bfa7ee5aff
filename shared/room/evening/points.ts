import { best, sum } from '../../core/lists.ts';
import { finishers, isAhead, winners } from '../play/placings.ts';
import type { RoomTable } from '../play/room-table.ts';
import type { CountedGame } from '../state/evening.ts';
import { idsOf } from '../state/roster.ts';
import type { RoomState, Seat } from '../state/state.ts';

/** Every version stores the evening's games, so past this many the oldest two are added into one. */
const GAMES_KEPT = 20;

/** A point for every player whom the seat finished ahead of, and one more for a win. Team-mates finish level. */
function pointsFrom(table: RoomTable): CountedGame['points'] {
  const finished = finishers(table);
  const won = winners(table);
  const earned = finished.flatMap((contestant) => {
    const beaten = finished.filter((other) => isAhead(table, contestant, other)).flatMap((id) => table.membersOf(id));
    return table.membersOf(contestant).map((seat) => [seat, beaten.length + Number(won.includes(seat))] as const);
  });
  return Object.fromEntries(earned.filter(([, points]) => points > 0));
}

/** The evening's finished games, oldest first. The current one can still be ruled on, so it is worked out afresh. */
export function countedGames(table: RoomTable): CountedGame[] {
  const { evening = [], status, version } = table.room;
  return status === 'over' ? [...evening, { version, points: pointsFrom(table) }] : evening;
}

export function pointsOf(seat: Seat, games: CountedGame[]): number {
  return sum(games.flatMap(({ points }) => idsOf(seat).map((id) => points[id] ?? 0)));
}

export function leadersAfter({ seats }: RoomState, games: CountedGame[]): Seat[] {
  return best(seats, (seat) => pointsOf(seat, games));
}

/** From 1. Equal points share a place. */
export function placeAfter({ seats }: RoomState, seat: Seat, games: CountedGame[]): number {
  const points = pointsOf(seat, games);
  return 1 + seats.filter((other) => pointsOf(other, games) > points).length;
}

/** The room is leaving its game. One that was not finished counts for nothing. */
export function countGame(table: RoomTable): void {
  const { room } = table;
  if (room.status !== 'over') return;
  const games = [...(room.evening ?? []), { version: room.version - 1, points: pointsFrom(table) }];
  if (games.length > GAMES_KEPT) {
    const oldest = games.splice(0, 2);
    const points = Object.fromEntries(room.seats.map((seat) => [seat.id, pointsOf(seat, oldest)]));
    games.unshift({ version: 0, points });
  }
  room.evening = games;
}

/** The host has ruled on an earlier game, which may have changed its placings. */
export function recountGame(room: RoomState, version: number, earlier: RoomTable): void {
  const game = room.evening?.find((one) => one.version === version);
  if (game) game.points = pointsFrom(earlier);
}
