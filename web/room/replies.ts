import type { Envelope } from '../../shared/room/views/schema.ts';

/**
 * Whether this device hears of each sealed reply as it comes, or of one seat's. A player's phone hears only of its own,
 * so a count or a tick of the others' would go stale there.
 */
export function hearsReplies({ you }: Envelope, seat?: string): boolean {
  return you?.role !== 'player' || you.id === seat;
}
