import { scheduleBots } from '../play/bot-pace.ts';
import { dropAbsent, settleIfComplete } from '../play/prompt.ts';
import type { Table } from '../play/table.ts';
import { requireSeat } from '../seats/seats.ts';
import { end } from './controls.ts';

/** `player` may be an audience member's id too. */
export function remove(table: Table, { player }: { player: string }): void {
  const { room } = table;
  const { prompt } = room;
  const name = table.seat(player)?.name ?? table.lookUp('audienceName', player) ?? requireSeat(table, player).name;
  room.removed[player] = name;
  room.seats = room.seats.filter(({ id }) => id !== player);
  // The name may be why they were removed.
  room.events = room.events.map((event) =>
    event.type === 'joined' && event.player === player ? { ...event, name: undefined } : event,
  );
  table.announce({ type: 'removed', player });
  if (!prompt) return;
  dropAbsent(table);
  // Bots take over a move that they had left to the people.
  if (!prompt.botsAt) scheduleBots(table);
  if (room.seats.length === 0) end(table);
  else settleIfComplete(table);
}
