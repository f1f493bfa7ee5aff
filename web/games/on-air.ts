import type { GameKind } from '../../shared/games/views.ts';
import titles from '../../shared/messages/en/site/titles.ts';
import { type Chunk, chunk } from '../parts/page/lazy.tsx';
import type { GameScreens } from './screen.ts';

// What the room page needs of a game. It does not import the manifests, which would make every phone
// load every game's art.

const FOLDERS = import.meta.glob<{ default: GameScreens }>('./*/index.tsx');
const SCREENS = new Map(Object.entries(FOLDERS).map(([path, load]) => [path, chunk(load)]));

/** Undefined for a game that the server gained after this page was loaded. */
export function screensOf(kind: string): Chunk<GameScreens> | undefined {
  return SCREENS.get(`./${kind}/index.tsx`);
}

export function titleOf(kind: string): string {
  return screensOf(kind) ? titles[kind as GameKind]() : 'Primetime';
}
