import type { Report } from '../../shared/report/schema.ts';
import type { Gradebook } from '../../shared/school/contract/replies.ts';

/**
 * The id of the gradebook's column for one of a room's games, by default its current one. All of a room's columns have
 * its code, and each one's id ends with the id of the game before it, or with 0 for the first.
 */
export function columnOf(
  columns: Gradebook['columns'],
  { code, earlierGames }: Report,
  game: string | undefined,
): string | undefined {
  const place = game === undefined ? earlierGames.length : earlierGames.findIndex(({ id }) => id === game);
  const ending = `-${earlierGames[place - 1]?.id ?? 0}`;
  // A code is used again once its room has gone, so the newest is this room's.
  return columns.filter((column) => column.code === code && column.id.endsWith(ending)).at(-1)?.id;
}
