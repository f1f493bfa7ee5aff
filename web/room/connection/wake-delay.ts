import type { View } from '../../../shared/games/views.ts';

/** The wait when nobody else woke the room last time. It still lets a big screen that has come back ask first. */
const ALONE_MS = 250;

/** How long after `wakeAt` a phone asks. Most hang back, so that the big screen's one request serves the room. */
export function wakeDelay({ game, replied, you }: View, alone: boolean): number {
  if (game?.phase === 'buzz' && you && replied.includes(you.id)) return 0;
  return alone ? ALONE_MS : 1000 + Math.random() * 1000;
}
