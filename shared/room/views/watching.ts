import { say } from '../../messages/message.ts';
import type { RoomTable } from '../play/room-table.ts';
import type { Envelope } from './schema.ts';

export function watchingView(table: RoomTable): Envelope['watching'] {
  const watchers = table.definition.watchers?.(table);
  if (!watchers?.contestants.length) return undefined;
  return { players: watchers.contestants.flatMap((id) => table.membersOf(id)), why: say(watchers.why) };
}
