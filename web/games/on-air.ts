import type { GameKind } from '../../shared/games/views.ts';
import titles from '../../shared/messages/en/site/titles.ts';
import { type Chunk, chunk } from '../parts/page/lazy.tsx';
import type { GameScreens } from './screen.ts';

// What the room page needs of a game. It stays clear of the manifests, or every phone would load every game's art.

const FOLDERS = import.meta.glob<{ default: GameScreens }>('./*/index.tsx');
const SCREENS = new Map(Object.entries(FOLDERS).map(([path, load]) => [path, chunk(load)]));

/** Nothing for a game that was added after this page was loaded. */
export function screensOf(kind: string): Chunk<GameScreens> | undefined {
  return SCREENS.get(`./${kind}/index.tsx`);
}

export function titleOf(kind: string): string {
  return screensOf(kind) ? titles[kind as GameKind]() : 'Primetime';
}
