import type { GameView, View } from '../../shared/games/views.ts';
import { points } from '../games/quiz/format.ts';
import { findGame } from '../games/registry.ts';

/** An audience score in the game's own currency. */
export function amount(view: View, score: number): string {
  return findGame(view.game?.kind)?.formatScore?.(view as View<GameView>, score) ?? points(score);
}
