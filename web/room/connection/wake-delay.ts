import type { View } from '../../../shared/games/views.ts';

/** Long enough to hear from a big screen that has come back. */
const ALONE_MS = 250;

/** How long after `wakeAt` a phone asks. Most hang back, so that the big screen's one request serves the room. */
export function wakeDelay({ game, replied, you }: View, alone: boolean): number {
  if (game?.phase === 'buzz' && you && replied.includes(you.id)) return 0;
  return alone ? ALONE_MS : 1000 + Math.random() * 1000;
}
