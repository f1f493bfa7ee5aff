import { refuse } from '../../shared/core/problem.ts';
import { GAMES } from '../../shared/games/registry.ts';
import words from '../../shared/messages/en/server/room.ts';
import { type Act, type Command, decide } from '../../shared/room/decide.ts';
import type { RoomState } from '../../shared/room/state/state.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { BALLOT_SIZE, type Cast, type Version } from '../store/rooms/versions.ts';
import type { Store } from '../store/store.ts';
import { roomOf } from './loader.ts';
import { withFacts } from './outside.ts';
import type { Plan } from './plan.ts';
import type { Change, Room } from './room.ts';

/** `lost` if the room had changed, so that the write was not made, and `idle` if there was nothing to write. */
export type Committed = Change | 'lost' | 'idle';

/** How many receipts of moves that changed nothing a ballot takes, which is about 1 kB. */
const IDLE_RECEIPTS = 24;

function moveOf(command: Command, at: number): Version['move'] {
  if (command.type !== 'act') return { action: command.type, at };
  return { action: command.action, seat: command.seat, body: command.body, at };
}

async function cast({ versions }: Store, { entry, head, bank }: Room, reply: Cast): Promise<Committed> {
  const after = await versions.cast(entry, head.version, reply);
  if (!after) return 'lost';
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
): Promise<Committed> {
  const { entry, head } = before;
  await newBank?.store();
  const added = [...before.ballotReceipts, ...(receipt ? [receipt] : [])];
  const receipts = await store.receipts.add(entry, head.version.receipts, added);
  const version = { state, move: moveOf(command, at), replaced: head.ballot, receipts };
  if (!(await store.versions.append(entry, version))) return 'lost';
  return { by: command.type, before, after: roomOf(entry, { version, ballot: [] }, newBank?.bank ?? before.bank) };
}

/**
 * A move that changes nothing makes no version. But a copy of it might change something later, so if it has a key, its
 * receipt goes on the ballot. When there is no room for that, the host's is stored as a version after all. A player's is
 * taken only if it names its step, within which a hint or an early buzz does the same again.
 */
async function passOver(store: Store, room: Room, { seat, step }: Act, plan: Plan): Promise<Committed | undefined> {
  const { receipt, isKeyed } = plan;
  const { ballot } = room.head;
  if (!receipt || !isKeyed) return 'idle';
  const hasRoom = ballot.length < BALLOT_SIZE && ballot.filter(({ value }) => value === null).length < IDLE_RECEIPTS;
  if (hasRoom) return cast(store, room, { seat: '', at: 0, value: null, receipt });
  if (seat === null) return undefined;
  return step === undefined ? refuse('already_done', words.changesNothing()) : 'idle';
}

/** Decides, and makes at most one conditional write. */
export async function commit(runtime: Runtime, room: Room, plan: Plan, arrivedAt: number): Promise<Committed> {
  const { store, random } = runtime;
  const { command, receipt, newBank } = plan;
  // A gateway's clock may be a little ahead of ours, and no clock may start before the move that starts it.
  const now = Math.max(runtime.now(), arrivedAt);
  const context = { now, random, games: GAMES, bank: newBank?.bank ?? room.bank };
  const { state, sealed, isUnchanged } = await withFacts(runtime, room, decide(room.state, command, context));
  const passed = isUnchanged && command.type === 'act' && (await passOver(store, room, command, plan));
  if (passed) return passed;
  const mayCast = sealed && receipt && room.head.ballot.length < BALLOT_SIZE;
  return mayCast ? cast(store, room, { ...sealed, receipt }) : append(store, room, plan, state, now);
}
