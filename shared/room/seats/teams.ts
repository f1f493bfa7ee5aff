import { at, best, range } from '../../core/lists.ts';
import { nameKey } from '../../core/name-key.ts';
import { refuse } from '../../core/problem.ts';
import nameWords from '../../messages/en/server/names.ts';
import words from '../../messages/en/server/room.ts';
import { say } from '../../messages/message.ts';
import type { RoomTable } from '../play/room-table.ts';
import type { Team } from '../state/state.ts';
import { requireDecent } from './name.ts';

/** Where a newcomer goes, or undefined if the room has no teams. */
export function smallestTeam(table: RoomTable): string | undefined {
  return best(table.room.teams, ({ id }) => -table.membersOf(id).length)[0]?.id;
}

/**
 * Deals the seats evenly into as many teams as the set-up asks for. If that number has not changed, the teams are kept.
 */
export function dealTeams({ room, rules }: RoomTable): void {
  if (room.teams.length === rules.teams) return;
  const names = say(nameWords.teams()).split(', ');
  room.teams = range(rules.teams).map((index) => ({ id: `t${index + 1}`, name: at(names, index) }));
  for (const [index, seat] of room.seats.entries()) seat.team = room.teams[index % rules.teams]?.id;
}

export function requireTeam({ room }: RoomTable, id: string): Team {
  if (room.teams.length === 0) refuse('wrong_phase', words.noTeams());
  return room.teams.find((team) => team.id === id) ?? refuse('invalid_move', words.noSuchTeam());
}

export function renameTeam(table: RoomTable, { team: id, name }: { team: string; name: string }): void {
  const team = requireTeam(table, id);
  requireDecent(name);
  if (table.room.teams.some((other) => other !== team && nameKey(other.name) === nameKey(name))) {
    refuse('name_taken', words.teamNameTaken({ name }));
  }
  team.name = name;
}
