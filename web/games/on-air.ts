import { type Chunk, chunk } from '../parts/page/lazy.tsx';
import type { GameScreens } from './screen.ts';

// The room page finds a game's screens by its folder. Importing the manifests would make every phone load all the art.

const FOLDERS = import.meta.glob<{ default: GameScreens }>('./*/index.tsx');
const SCREENS = new Map(Object.entries(FOLDERS).map(([path, load]) => [path, chunk(load)]));

/** Undefined for a game that the server gained after this page was loaded. */
export function screensOf(kind: string): Chunk<GameScreens> | undefined {
  return SCREENS.get(`./${kind}/index.tsx`);
}
