import { say } from '../../messages/message.ts';
import type { RoomTable } from '../play/room-table.ts';
import type { Envelope } from './schema.ts';

export function watchingView(table: RoomTable): Envelope['watching'] {
  const spectators = table.definition.spectators?.(table);
  if (!spectators?.contestants.length) return undefined;
  return { players: spectators.contestants.flatMap((id) => table.membersOf(id)), why: say(spectators.why) };
}
