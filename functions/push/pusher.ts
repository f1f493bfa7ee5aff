import { LRUCache } from 'lru-cache';
import { isAudienceNews, takesAudience } from '../../shared/room/audience-view.ts';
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
  async push(changes: Change[], device?: string): Promise<void> {
    const after = changes.at(-1)?.after;
    if (!after) return;
    const before = changes.every((change) => change.before) ? changes[0]?.before : undefined;
    this.#note({ before, after });
    const concernsAudience = before ? isAudienceNews(before.state, after.state) : takesAudience(after.state);
    await Promise.all([
      this.#pushToRoom({ before, after }, device).catch((error) =>
        this.#runtime.log({ event: 'push-failed', ...faultOf(error) }),
      ),
      concernsAudience && this.audience.announce(after.state.code),
    ]);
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

  #note({ before, after }: Change): void {
    const known = this.#pushed.get(after.entry.id);
    if (!known) return;
    const pushed = revisionOf(known.state);
    // A gap is another server's move, which `refresh` has yet to tell everybody of.
    const hasGap = before && pushed < revisionOf(before.state);
    if (!hasGap && pushed < revisionOf(after.state)) this.#pushed.set(after.entry.id, after);
  }

  async #pushToRoom({ before, after: room }: Change, mover: string | undefined): Promise<void> {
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
      // What is news to others too goes to the mover with theirs, since its reply waits for these pushes.
      if (viewer?.role === 'player' && device && device === mover && concerned.size === 1) return;
      await deliver(this.#runtime, room.entry.id, connection, viewer === undefined ? undefined : views.json(viewer));
    };
    await Promise.all(watching.map(pushTo));
  }
}
