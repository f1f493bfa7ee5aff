import { parseRequest } from '../../core/parse.ts';
import { refuse } from '../../core/problem.ts';
import { GAMES } from '../../games/registry.ts';
import type { GameKind } from '../../games/views.ts';
import type { Setup } from '../state/state.ts';
import { gameOf } from './prompt.ts';
import type { Table } from './table.ts';

/** The game with its options checked and their defaults filled in. */
export function readSetup(game: string, options: unknown = {}): Setup {
  const kind = game as GameKind;
  return { game: kind, options: parseRequest(GAMES[kind].options, options, 'options') as Setup['options'] };
}

export function asksQuestions(setup: Setup): boolean {
  return GAMES[setup.game].lacks !== undefined;
}

export function requirePlayable(table: Table): void {
  gameOf(table.room).check?.(table);
  const lacking = gameOf(table.room).lacks?.(table.bank.pack, Math.max(1, table.contestants.length)) ?? 0;
  if (lacking <= 0) return;
  const questions = lacking === 1 ? 'question' : 'questions';
  refuse('pack_too_small', `The pack lacks ${lacking} ${questions} for this game. Add some, or pick another pack.`);
}
