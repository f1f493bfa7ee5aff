import words from '../../messages/en/server/spectators.ts';
import type { Spectators } from '../../room/play/game.ts';
import type { Table } from '../../room/play/table.ts';

/** Everybody but the first person to take a seat. */
export function spectators(table: Table<{ player: string } | null>): Spectators {
  const player = table.game?.player ?? table.contestants.find((seat) => !table.isBot(seat));
  return { contestants: table.contestants.filter((id) => id !== player), why: words.solo() };
}
