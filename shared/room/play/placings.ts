import { best } from '../../core/lists.ts';
import type { RoomTable } from './room-table.ts';

// Who came where, in a game that is over.

/** The contestants who had a part in the game and were there at its end. */
export function finishers(table: RoomTable): string[] {
  const watchers = table.definition.spectators?.(table).contestants ?? [];
  return table.contestants.filter((id) => table.room.finalists.includes(id) && !watchers.includes(id));
}

export function meritOf(table: RoomTable, contestant: string): number {
  return table.definition.merit?.(table, contestant) ?? 0;
}

export function isAhead(table: RoomTable, one: string, other: string): boolean {
  return (table.score(one) - table.score(other) || meritOf(table, one) - meritOf(table, other)) > 0;
}

/** The winning seats, in seating order. */
export function winners(table: RoomTable): string[] {
  const toMatch = table.definition.scoreToMatch?.(table) ?? -Infinity;
  const rivals = finishers(table).filter((id) => table.score(id) >= toMatch);
  const leaders = best(
    best(rivals, (id) => table.score(id)),
    (id) => meritOf(table, id),
  );
  return table.room.seats.flatMap(({ id }) => (leaders.includes(table.contestantOf(id)) ? id : []));
}
