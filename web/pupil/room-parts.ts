import { chunk } from '../parts/page/lazy.tsx';
import { deviceStore, tabStore } from '../storage.ts';
import type parts from './InRooms.tsx';

const inRooms = chunk(() => import('./InRooms.tsx'));

/** What the join page and a room add for a pupil, once it has come. Nobody else's browser loads it. */
export function pupilParts(): Partial<typeof parts> {
  const loaded = (tabStore.read('pupil') || deviceStore.read('pupil')) && inRooms();
  return (typeof loaded === 'object' && loaded) || {};
}
