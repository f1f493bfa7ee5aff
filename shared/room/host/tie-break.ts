import { best } from '../../core/lists.ts';
import { refuse } from '../../core/problem.ts';
import words from '../../messages/en/server/host.ts';
import type { RoomTable } from '../play/room-table.ts';

function leadersOf(table: RoomTable): string[] {
  const { finalists } = table.room;
  const rivals = table.contestants.filter((id) => finalists.length === 0 || finalists.includes(id));
  return best(rivals, (id) => table.score(id));
}

function hasAskedItsLast(table: RoomTable): boolean {
  const { room, definition } = table;
  return room.last !== null && (room.status === 'over' || definition.tieBreak?.isDue(table) === true);
}

export function offersTieBreak(table: RoomTable): boolean {
  return table.definition.tieBreak !== undefined && hasAskedItsLast(table) && leadersOf(table).length > 1;
}

/** The host may see the tie only on the podium, so a game that is over is taken up again. */
export function callTieBreak(table: RoomTable): void {
  const { ask } = table.definition.tieBreak ?? refuse('wrong_phase', words.noTieBreak());
  if (!hasAskedItsLast(table)) refuse('wrong_phase', words.tieBreakTooSoon());
  const leaders = leadersOf(table);
  if (leaders.length < 2) refuse('wrong_phase', words.noTie());
  table.room.status = 'playing';
  table.announce({ type: 'tie-break-called' });
  ask(table, leaders);
}
