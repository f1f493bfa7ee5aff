import { Refusal, refuse } from '../../shared/core/problem.ts';
import { GAMES } from '../../shared/games/registry.ts';
import words from '../../shared/messages/en/server/room.ts';
import { aimedAt, isDue, isOneOfSeveral } from '../../shared/room/decide.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { type Caller, requireStillThere } from './callers.ts';
import { type Committed, commit } from './commit.ts';
import { latestRoom, roomAt } from './loader.ts';
import { catchUp, planMove, type RoomRequest } from './plan.ts';
import { Queues } from './queues.ts';
import type { Change, Room } from './room.ts';

const MOST_RACES_LOST = 40;
const FIRST_WAIT_MS = 4;
const LONGEST_WAIT_MS = 250;

/** Tells the room's watchers. Neither method throws. */
interface Pusher {
  push(changes: Change[], device?: string): Promise<void>;
  pushAgain(room: Room): Promise<void>;
}

/** A move's one way: load the room, decide, append, push. */
export class Rooms {
  readonly #runtime: Runtime;
  readonly #pusher: Pusher;
  readonly #queues = new Queues();

  constructor(runtime: Runtime, pusher: Pusher) {
    this.#runtime = runtime;
    this.#pusher = pusher;
  }

  /** The room as stored, once whatever is due has been applied. A read joins the room's queue only if something is. */
  async read(caller: Caller, arrivedAt: number): Promise<Room> {
    const room = await latestRoom(this.#runtime.store, caller.entry);
    requireStillThere(caller, room.state);
    return isDue(room.state, arrivedAt) ? this.play({ caller, arrivedAt }) : room;
  }

  /** The room once it has the request's move. */
  async play(request: RoomRequest): Promise<Room> {
    const { move } = request;
    const changes: Change[] = [];
    const { room, wasIdle } = await this.#queues
      .run(queueFor(this.#runtime, request), () => playOut(this.#runtime, request, changes))
      .catch(async (error) => {
        // A request that is refused may still have found a clock run out.
        await this.#pusher.push(changes);
        throw error;
      });
    // An earlier copy of the request stored the move, and may have died before it pushed.
    const isRepeat = move && !wasIdle && !changes.some(({ by }) => by === move.command.type);
    await Promise.all([this.#pusher.push(changes, move?.device), isRepeat && this.#pusher.pushAgain(room)]);
    return room;
  }
}

/**
 * Moves queue by room, so that this process does not race itself. Replies that go on a ballot cannot race, so they
 * queue by seat.
 */
function queueFor({ store }: Runtime, { caller: { entry }, move }: RoomRequest): string {
  const state = store.versions.cached(entry)?.version.state;
  const act = move?.command.type === 'act' ? move.command : undefined;
  return state && act && isOneOfSeveral(state, act) ? `${entry.id} ${act.seat}` : entry.id;
}

/** Makes the request's next write, if it has one left. */
async function advance(runtime: Runtime, room: Room, request: RoomRequest): Promise<Committed | 'done'> {
  const plan = (await catchUp(runtime, room, request.arrivedAt)) ?? (await planMove(runtime, room, request));
  return plan ? commit(runtime, room, plan, request.arrivedAt) : 'done';
}

/**
 * Saves a read when this process has the latest room. The write's condition catches one that is stale, so with no write
 * the move is decided again.
 */
async function tryCached(runtime: Runtime, request: RoomRequest): Promise<Change | undefined> {
  const { entry } = request.caller;
  const head = runtime.store.versions.cached(entry);
  const room = head && (await roomAt(runtime.store, entry, head));
  // A cached room that seems overdue is usually just stale. It is read again first, because a write that fails is still
  // billed.
  if (!room || isDue(room.state, request.arrivedAt)) return undefined;
  const outcome = await advance(runtime, room, request).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
  });
  return typeof outcome === 'object' ? outcome : undefined;
}

/** Writes until nothing is due and the room has the move, or has no need of it. Each write is added to `changes`. */
async function playOut(
  runtime: Runtime,
  request: RoomRequest,
  changes: Change[],
): Promise<{ room: Room; wasIdle: boolean }> {
  const { store, sleep } = runtime;
  let change = await tryCached(runtime, request);
  for (let lost = 0; lost < MOST_RACES_LOST; ) {
    if (change) changes.push(change);
    const room = change?.after ?? (await latestRoom(store, request.caller.entry));
    request = aimed(request, room);
    const outcome = await advance(runtime, room, request);
    if (outcome === 'done' || outcome === 'idle') return { room, wasIdle: outcome === 'idle' };
    change = outcome === 'lost' ? undefined : outcome;
    if (!change) await sleep(Math.random() * Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** lost++));
  }
  return refuse('busy', words.busy());
}

function aimed(request: RoomRequest, { state }: Room): RoomRequest {
  const { move } = request;
  if (move?.command.type !== 'act') return request;
  return { ...request, move: { ...move, command: aimedAt(state, move.command, GAMES) } };
}
