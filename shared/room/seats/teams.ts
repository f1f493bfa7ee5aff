import { at, best, range } from '../../core/lists.ts';
import { refuse } from '../../core/problem.ts';
import type { Table } from '../play/table.ts';
import type { Team } from '../state/state.ts';
import { nameKey, requireDecent } from './name.ts';

const NAMES = 'Comets Tigers Rockets Dragons Falcons Otters Volcanoes Pandas Sharks Wolves Cyclones Owls'.split(' ');

/** Where a newcomer goes, or undefined if the room has no teams. */
export function smallestTeam(table: Table): string | undefined {
  return best(table.room.teams, ({ id }) => -table.membersOf(id).length)[0]?.id;
}

/** Deals the seats evenly into as many teams as the set-up asks for. The same number of teams stay as they are. */
export function dealTeams({ room, rules }: Table): void {
  if (room.teams.length === rules.teams) return;
  room.teams = range(rules.teams).map((index) => ({ id: `t${index + 1}`, name: at(NAMES, index) }));
  for (const [index, seat] of room.seats.entries()) seat.team = room.teams[index % rules.teams]?.id;
}

export function requireTeam({ room }: Table, id: string): Team {
  if (room.teams.length === 0) refuse('wrong_phase', 'This game has no teams. Start one that has.');
  return room.teams.find((team) => team.id === id) ?? refuse('invalid_move', 'There is no team with that id.');
}

export function renameTeam(table: Table, { team: id, name }: { team: string; name: string }): void {
  const team = requireTeam(table, id);
  requireDecent(name);
  if (table.room.teams.some((other) => other !== team && nameKey(other.name) === nameKey(name))) {
    refuse('name_taken', `Another team is already called ${name}.`);
  }
  team.name = name;
}
