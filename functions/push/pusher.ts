import { LRUCache } from 'lru-cache';
import { isAudienceNews } from '../../shared/room/audience-view.ts';
import { revisionOf } from '../../shared/room/ballot.ts';
import { Views } from '../../shared/room/view.ts';
import { faultOf } from '../http/problems.ts';
import { roomAt } from '../play/loader.ts';
import { type Change, type Room, viewerOf } from '../play/room.ts';
import type { Runtime } from '../services.ts';
import { AudiencePusher } from './audience-pusher.ts';
import { dismissWatchers } from './dismiss.ts';
import { deliver } from './messages.ts';
import { seatsWithNews } from './news.ts';
import { roomOfList, type Watcher } from './watchers.ts';

/** Sends views down sockets. A push that fails never fails the move: it is stored, and a screen that hears nothing asks. */
export class Pusher {
  readonly audience: AudiencePusher;
  readonly #runtime: Runtime;
  readonly #pushed = new LRUCache<string, Room>({ max: 1000 });

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
    this.audience = new AudiencePusher(runtime);
  }

  /** Pushes one request's changes as one. `device` is the mover's, if it is about to get this view in its reply. */
  async push(changes: Pick<Change, 'before' | 'after'>[], device?: string): Promise<void> {
    const [before, after] = [changes[0]?.before, changes.at(-1)?.after];
    if (!before || !after) return;
    this.#note(before, after);
    await Promise.all([
      this.#pushToRoom(after, before, device).catch(this.#failed),
      isAudienceNews(before.state, after.state) && this.audience.announce(after.state.code),
    ]);
  }

  /** To every seat and big screen. Not to the audience, or any player could set off thousands of messages at will. */
  pushAgain(room: Room): Promise<void> {
    return this.#pushToRoom(room).catch(this.#failed);
  }

  /** Pushes what another server has stored since this one last pushed, where several share a table. */
  async refresh(list: string): Promise<void> {
    const roomId = roomOfList(list);
    const before = this.#pushed.get(roomId);
    if (!before) return;
    const head = await this.#runtime.store.versions.latest(before.entry);
    if (!head) return dismissWatchers(this.#runtime, list);
    const after = await roomAt(this.#runtime.store, before.entry, head);
    if (revisionOf(after.state) > revisionOf((this.#pushed.get(roomId) ?? before).state))
      await this.push([{ before, after }]);
  }

  /** Notes the version that a new watcher has been sent. */
  watch(room: Room): void {
    if (!this.#pushed.has(room.entry.id)) this.#pushed.set(room.entry.id, room);
  }

  readonly #failed = (error: unknown): void => this.#runtime.log({ event: 'push-failed', ...faultOf(error) });

  #note(before: Room, after: Room): void {
    const known = this.#pushed.get(after.entry.id);
    const pushed = known ? revisionOf(known.state) : -1;
    // A gap is another server's move, which `refresh` has yet to tell everybody of.
    if (pushed >= revisionOf(before.state) && pushed < revisionOf(after.state)) this.#pushed.set(after.entry.id, after);
  }

  /** With `before`, only those seats are sent to that have news since then. */
  async #pushToRoom(room: Room, before?: Room, mover?: string): Promise<void> {
    const { watchers, now } = this.#runtime;
    const watching = await watchers.list(room.entry.id);
    if (watching.length === 0) return;
    const views = new Views(room.state, { now: now(), bank: room.bank });
    const concerned = before ? seatsWithNews(before.state, room.state) : new Set(room.state.seats.map(({ id }) => id));
    const pushTo = async ({ connection, tokenHash, since = 0, device }: Watcher): Promise<void> => {
      const viewer = viewerOf(room, tokenHash);
      // A push can be slower than a later join, whose seat it does not know.
      if (viewer === undefined && since >= room.state.version) return;
      if (viewer?.role === 'player' && !concerned.has(viewer.id)) return;
      // The mover's reply carries this view. That reply waits for the others' pushes, so with any of those it is pushed too.
      if (viewer?.role === 'player' && device && device === mover && concerned.size === 1) return;
      await deliver(this.#runtime, room.entry.id, connection, viewer === undefined ? undefined : views.json(viewer));
    };
    await Promise.all(watching.map(pushTo));
  }
}
