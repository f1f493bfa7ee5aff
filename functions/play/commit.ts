import { GAMES } from '../../shared/games/registry.ts';
import { type Command, decide } from '../../shared/room/decide.ts';
import type { RoomState } from '../../shared/room/state/state.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { BALLOT_SIZE, type Cast, type Version } from '../store/rooms/versions.ts';
import type { Store } from '../store/store.ts';
import { roomOf } from './loader.ts';
import { withFacts } from './outside.ts';
import type { Plan } from './plan.ts';
import type { Change, Room } from './room.ts';

function moveOf(command: Command, at: number): Version['move'] {
  if (command.type !== 'act') return { action: command.type, at };
  return { action: command.action, seat: command.seat, body: command.body, at };
}

async function cast({ versions }: Store, { entry, head, bank }: Room, reply: Cast): Promise<Change | undefined> {
  const after = await versions.cast(entry, head.version, reply);
  if (!after) return undefined;
  // The replies that others have cast meanwhile are for them to push.
  const before = { ...after, ballot: after.ballot.slice(0, -1) };
  return { by: 'act', before: roomOf(entry, before, bank), after: roomOf(entry, after, bank) };
}

async function append(
  store: Store,
  before: Room,
  { command, receipt, newBank }: Plan,
  state: RoomState,
  at: number,
): Promise<Change | undefined> {
  const { entry, head } = before;
  await newBank?.store();
  const added = [...before.ballotReceipts, ...(receipt ? [receipt] : [])];
  const receipts = await store.receipts.add(entry, head.version.receipts, added);
  const version = { state, move: moveOf(command, at), replaced: head.ballot, receipts };
  if (!(await store.versions.append(entry, version))) return undefined;
  return { by: command.type, before, after: roomOf(entry, { version, ballot: [] }, newBank?.bank ?? before.bank) };
}

/** Decides, and makes one conditional write. Undefined if the room had changed, so that the write was not made. */
export async function commit(runtime: Runtime, room: Room, plan: Plan, arrivedAt: number): Promise<Change | undefined> {
  const { store, random } = runtime;
  const { command, receipt, newBank } = plan;
  // A gateway's clock may be a little ahead of ours, and no clock may start before the move that starts it.
  const now = Math.max(runtime.now(), arrivedAt);
  const context = { now, random, games: GAMES, bank: newBank?.bank ?? room.bank };
  const { state, sealed } = await withFacts(runtime, room.entry, decide(room.state, command, context));
  const mayCast = sealed && receipt && room.head.ballot.length < BALLOT_SIZE;
  return mayCast ? cast(store, room, { ...sealed, receipt }) : append(store, room, plan, state, now);
}
