import { conclude, gameOf, playMove } from '../play/prompt.ts';
import type { Table } from '../play/table.ts';
import { gameTimeOf, isComplete, lastCall, nextBot, waitingFor } from '../state/clocks.ts';
import type { Skill } from '../state/state.ts';
import { cutOff } from './cut-offs.ts';

/** How often a bot of each skill knows the answer. */
const ACCURACY: Record<Skill, number> = { easy: 0.45, medium: 0.68, hard: 0.88 };

function moveBot(table: Table, seat: string, at: number): void {
  const { prompt, room } = table;
  delete prompt.botsAt?.[seat];
  const skill = table.seat(seat)?.bot;
  if (!skill) return;
  const bot = { contestant: table.repliesFor(seat), knows: table.random() < ACCURACY[skill] };
  const move = gameOf(room).bot?.[prompt.phase]?.(table, bot);
  if (move) playMove(table, { seat, action: move.action, body: move.body ?? {}, at });
}

/**
 * Plays what had fallen due in the open prompt by the game time `until`: bots' moves, and then its time-out.
 * Gives the first moment at which a reply was too late, if the prompt takes no more.
 */
export function playDue(table: Table, until: number): number | undefined {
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
export function wake(table: Table, arrivedAt: number): void {
  if (isComplete(table.room)) conclude(table);
  else cutOff(table, 'clock', (seeded) => playDue(seeded, gameTimeOf(table.room, arrivedAt)));
}
