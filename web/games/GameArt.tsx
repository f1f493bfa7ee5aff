import type { JSX } from 'preact';
import { findGame } from './registry.ts';

export function GameArt({ game }: { game: string }): JSX.Element | null {
  const Art = findGame(game)?.Art;
  return Art ? <Art /> : null;
}
