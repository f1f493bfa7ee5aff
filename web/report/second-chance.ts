import type { GameChoice } from '../../shared/api/client.ts';
import type { GameReport } from '../../shared/report/schema.ts';

const BOARD_GAMES = ['wheel', 'jeopardy'] as const;

/** The game for a report's missed questions. Only a board can do with so few, so other games' go to Jeopardy. */
export function boardGame({ game, options }: GameReport['setup']): GameChoice {
  const same = BOARD_GAMES.find((kind) => kind === game);
  if (same) return { game: same, options };
  const { penalties, teams, judging, playAlongSeconds } = options;
  return { game: 'jeopardy', options: { answering: 'everyone', penalties, teams, judging, playAlongSeconds } };
}
