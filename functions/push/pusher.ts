import { LRUCache } from 'lru-cache';
import { at } from '../../shared/core/lists.ts';
import { isAudienceNews } from '../../shared/room/audience/view.ts';
import { revisionOf } from '../../shared/room/state/ballot.ts';
import { roomAt } from '../play/loader.ts';
import { type Change, type Room, viewerOf, viewsOf } from '../play/room.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { roomOfList, type Watcher } from '../runtime/watchers.ts';
import { Batches } from '../store/table/batches.ts';
import { AudiencePusher } from './audience-pusher.ts';
import { dismissWatchers } from './dismiss.ts';
import { deliver, logFailedPush } from './messages.ts';
import { seatsWithNews } from './news.ts';

interface News extends Pick<Change, 'before' | 'after'> {
  device: string | undefined;
}

/** Sends views down sockets. A push that fails never fails the move: it is stored, and a screen that hears nothing asks. */
export class Pusher {
  readonly audience: AudiencePusher;
  readonly #runtime: Runtime;
  readonly #news = new Batches((news: News[]) => this.#pushNews(news));
  readonly #pushed = new LRUCache<string, Room>({ max: 1000 });
  readonly #pushedAgain = new LRUCache<string, number>({ max: 1000 });

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
    this.audience = new AudiencePusher(runtime);
  }

  /** Pushes one request's changes as one. `device` is the mover's, if it is about to get the last view in its reply. */
  async push(changes: Pick<Change, 'before' | 'after'>[], device?: string): Promise<void> {
    const [before, after] = [changes[0]?.before, changes.at(-1)?.after];
    if (!before || !after || revisionOf(before.state) === revisionOf(after.state)) return;
    await this.#news.add(after.entry.id, { before, after, device });
  }

  /** To every seat and big screen. Any player can cause this at will, so it leaves the audience out, and is done once. */
  async pushAgain(room: Room): Promise<void> {
    const revision = revisionOf(room.state);
    if (this.#pushedAgain.get(room.entry.id) === revision) return;
    this.#pushedAgain.set(room.entry.id, revision);
    await this.#pushToRoom(room).catch(this.#failed);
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

  readonly #failed = (error: unknown): void => logFailedPush(this.#runtime, error);

  /** A view holds everything, so requests that have news at the same time push the latest one together. */
  async #pushNews(news: News[]): Promise<void> {
    const inOrder = (rooms: Room[]): Room[] => rooms.sort((a, b) => revisionOf(a.state) - revisionOf(b.state));
    const before = at(inOrder(news.map((one) => one.before)), 0);
    const after = at(inOrder(news.map((one) => one.after)), news.length - 1);
    const movers = news.map(({ device }) => device);
    this.#note(before, after);
    await Promise.all([
      this.#pushToRoom(after, before, movers).catch(this.#failed),
      isAudienceNews(before.state, after.state) && this.audience.announce(after.state.code),
    ]);
  }

  #note(before: Room, after: Room): void {
    const known = this.#pushed.get(after.entry.id);
    const pushed = known ? revisionOf(known.state) : -1;
    // If the revisions skip, another server made a move in between. This one is then left unnoted, so that `refresh`
    // pushes to everybody.
    if (pushed >= revisionOf(before.state) && pushed < revisionOf(after.state)) this.#pushed.set(after.entry.id, after);
  }

  /** With `before`, only those seats are sent to that have news since then. */
  async #pushToRoom(room: Room, before?: Room, movers: News['device'][] = []): Promise<void> {
    const { watchers, now } = this.#runtime;
    const watching = await watchers.list(room.entry.id);
    if (watching.length === 0) return;
    const views = viewsOf(room, now());
    const concerned = seatsWithNews(before?.state, room.state);
    const pushTo = async ({ connection, tokenHash, since = 0, device }: Watcher): Promise<void> => {
      const viewer = viewerOf(room, tokenHash);
      // This push may be older than the watcher's join, and so not know its seat. It must not tell the watcher that its
      // place has gone.
      if (viewer === undefined && since >= room.state.version) return;
      const ownNews = viewer?.role === 'player' && concerned !== 'all' ? concerned.has(viewer.id) : undefined;
      // What is news to one seat alone is in its mover's reply already.
      if (ownNews === false || (ownNews && device && movers.includes(device))) return;
      await deliver(this.#runtime, room.entry.id, connection, viewer === undefined ? undefined : views.json(viewer));
    };
    await Promise.all(watching.map(pushTo));
  }
}
