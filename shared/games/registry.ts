import type { Action } from '../core/action.ts';
import { merged } from '../core/lists.ts';
import { parseRequest } from '../core/parse.ts';
import { asksQuestions, type Game, type Games } from '../room/play/game.ts';
import { gameOf } from '../room/play/room-table.ts';
import type { Setup } from '../room/state/state.ts';
import { GAME_LIST } from './list.ts';

type ActionsOfOne = (typeof GAME_LIST)[number]['actions'];
type NamesIn<Actions> = Actions extends unknown ? keyof Actions : never;
type PlayerActions = { [Name in NamesIn<ActionsOfOne>]: Extract<ActionsOfOne, Record<Name, Action>>[Name] };

export const GAMES: Games = merged<Game>(...GAME_LIST.map((game) => ({ [game.kind]: game })));

/** An action's name is its route, so loading this fails if two games mean different things by one name. */
export const playerActions = merged<Action>(...GAME_LIST.map(({ actions }) => actions)) as PlayerActions;

/** The game with its options checked and their defaults filled in. */
export function readSetup(game: string, options: unknown = {}): Setup {
  return { game, options: parseRequest(gameOf({ game }, GAMES).options, options, 'options') as Setup['options'] };
}

export function needsPack(setup: Setup): boolean {
  return asksQuestions(gameOf(setup, GAMES));
}
