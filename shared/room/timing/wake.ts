import { moveBot } from '../play/bots.ts';
import { conclude } from '../play/prompt.ts';
import type { RoomTable } from '../play/room-table.ts';
import { gameTimeOf, isComplete, lastCall, nextBot, waitingFor } from '../state/clocks.ts';
import { cutOff } from './cut-offs.ts';

/**
 * Plays what had fallen due in the open prompt by the game time `until`: bots' moves, and then its time-out.
 * Gives the first moment at which a reply was too late, if the prompt takes no more.
 */
export function playDue(table: RoomTable, until: number): number | undefined {
  const { room } = table;
  const { id } = table.prompt;
  for (;;) {
    const closes = lastCall(room, waitingFor(room.prompt));
    const bot = nextBot(room);
    if (!bot || bot.at >= until || bot.at > closes) {
      if (until <= closes) return undefined;
      conclude(table);
      return closes + 1;
    }
    moveBot(table, bot.seat, bot.at);
    if (room.prompt?.id !== id || room.prompt.lockedAt !== undefined) return bot.at + 1;
  }
}

/** Catches the room up to a request that arrived at this server time. */
export function wake(table: RoomTable, arrivedAt: number): void {
  if (isComplete(table.room)) conclude(table);
  else cutOff(table, 'clock', (seeded) => playDue(seeded, gameTimeOf(table.room, arrivedAt)));
}
