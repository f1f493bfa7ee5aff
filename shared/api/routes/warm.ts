import type { Action, LambdaName } from '../../core/action.ts';
import { GAMES, playerActions } from '../../games/registry.ts';
import { gameOf } from '../../room/play/room-table.ts';
import type { Setup } from '../../room/state/state.ts';
import type { Route } from './table.ts';

const ACTIONS: Record<string, Action> = playerActions;

function lambdasOf(moves: string[]): LambdaName[] {
  return [...new Set(moves.flatMap((move) => ACTIONS[move]?.lambda ?? []))];
}

/** The Lambdas that serve the moves of a game's phases. */
export function lambdasOfGame(setup: Setup): LambdaName[] {
  return lambdasOf(Object.values(gameOf(setup, GAMES).phases).flatMap(({ moves }) => Object.keys(moves)));
}

/** One for each Lambda that takes players' moves, and one for `rooms`, which a client asks first. */
export const WARM_ROUTES: Record<string, Route> = Object.fromEntries(
  (['rooms', ...lambdasOf(Object.keys(ACTIONS))] as const).map((lambda): [string, Route] => [
    `warm-${lambda}`,
    {
      method: 'GET',
      path: `/rooms/{code}/warm/${lambda}`,
      lambda,
      access: 'host',
      summary: `Get the "${lambda}" function ready for this room's moves. It changes nothing`,
    },
  ]),
);
