import { Refusal, refuse } from '../../shared/api/problem.ts';
import { aimedAt, isDue } from '../../shared/room/decide.ts';
import type { Pusher } from '../push/pusher.ts';
import type { Runtime } from '../services.ts';
import { type Caller, requireStillThere } from './callers.ts';
import { commit } from './commit.ts';
import { latestRoom, roomAt } from './loader.ts';
import { catchUp, planMove, type RoomRequest } from './plan.ts';
import { Queues } from './queues.ts';
import type { Change, Room } from './room.ts';

const MOST_RACES_LOST = 40;
const FIRST_WAIT_MS = 4;
const LONGEST_WAIT_MS = 250;

/** A move's one way: load the room, decide, append, push. */
export class Rooms {
  readonly #runtime: Runtime;
  readonly #pusher: Pusher;
  readonly #queues = new Queues();

  constructor(runtime: Runtime, pusher: Pusher) {
    this.#runtime = runtime;
    this.#pusher = pusher;
  }

  /** The room as stored, after whatever is due. Only that has to wait in the room's queue. */
  async read(caller: Caller, arrivedAt: number): Promise<Room> {
    const room = await latestRoom(this.#runtime.store, caller.entry);
    requireStillThere(caller, room.state);
    return isDue(room.state, arrivedAt) ? this.play({ caller, arrivedAt }) : room;
  }

  /** The room once it has the request's move. */
  async play(request: RoomRequest): Promise<Room> {
    const changes: Change[] = [];
    try {
      return await this.#queues.run(request.caller.entry.id, () => playOut(this.#runtime, request, changes));
    } catch (error) {
      // No reply will carry the view, and a refused request may still have found a clock run out.
      await this.#pusher.push(changes.splice(0));
      throw error;
    } finally {
      await this.#pusher.push(changes, request.move?.device);
    }
  }
}

/** Saves a read when this process has the latest room. The write's condition catches one that is stale. */
async function playOnCached(runtime: Runtime, request: RoomRequest): Promise<Change | undefined> {
  const { store } = runtime;
  const { caller, arrivedAt } = request;
  const head = store.versions.cached(caller.entry);
  const room = head && (await roomAt(store, caller.entry, head));
  // A stale room is often overdue, and a write that fails is still billed.
  if (!room || isDue(room.state, arrivedAt)) return undefined;
  try {
    const plan = await planMove(runtime, room, request);
    return plan && (await commit(runtime, room, plan, arrivedAt));
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Writes until nothing is due and the room has the move. Each write is added to `changes`. */
async function playOut(runtime: Runtime, asked: RoomRequest, changes: Change[]): Promise<Room> {
  const { store, sleep } = runtime;
  const { caller, arrivedAt } = asked;
  const first = await playOnCached(runtime, asked);
  if (first) changes.push(first);
  let room = first?.after ?? (await latestRoom(store, caller.entry));
  let request = asked;
  let isPlayed = first !== undefined || !asked.move;
  for (let lost = 0; lost < MOST_RACES_LOST; ) {
    request = aimed(request, room);
    const due = await catchUp(runtime, room, arrivedAt);
    const plan = due ?? (await planMove(runtime, room, request));
    if (!plan) {
      // An earlier copy stored the move, and may never have heard so. Then it has pushed nothing.
      if (!isPlayed) changes.push({ before: undefined, after: room });
      return room;
    }
    const change = await commit(runtime, room, plan, arrivedAt);
    if (change) changes.push(change);
    else await sleep(Math.random() * Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** lost++));
    isPlayed ||= change !== undefined && !due;
    room = change?.after ?? (await latestRoom(store, caller.entry));
  }
  return refuse('busy', 'The room is very busy. Send the move again.');
}

function aimed(request: RoomRequest, { state }: Room): RoomRequest {
  const { move } = request;
  if (move?.command.type !== 'act') return request;
  return { ...request, move: { ...move, command: aimedAt(state, move.command) } };
}
