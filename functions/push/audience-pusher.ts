import { setImmediate } from 'node:timers/promises';
import pMap from 'p-map';
import { standingsOf } from '../../shared/room/audience/standings.ts';
import { audienceView } from '../../shared/room/audience/view.ts';
import { callRoll } from '../audience/roll.ts';
import { findEntry, latestRoom } from '../play/loader.ts';
import { viewsOf } from '../play/room.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { audienceList, type Watcher } from '../runtime/watchers.ts';
import { intakeOf } from '../store/rooms/intake.ts';
import { Batches } from '../store/table/batches.ts';
import { dismissSurplus, surplusOf } from './admission.ts';
import { deliver, logFailedPush } from './messages.ts';

/** As many as the AWS SDK keeps sockets for. */
const SENDS_AT_ONCE = 50;

/** Sends the audience its views, which may be thousands, without keeping the mover waiting. Then it files old answers. */
export class AudiencePusher {
  readonly #runtime: Runtime;
  /** News that comes during a push is gathered into one more. */
  readonly #runs = new Batches<string, void>(([code]) =>
    setImmediate().then(() => this.#push(code).catch(this.#failed)),
  );
  readonly #pending = new Set<Promise<void>>();

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  /** Gets a push started, elsewhere or later, and does not wait for it. It never throws. */
  async announce(code: string): Promise<void> {
    const { delegateAudiencePush } = this.#runtime;
    if (delegateAudiencePush) await delegateAudiencePush(code).catch(this.#failed);
    else this.start(code);
  }

  /** Pushes from this process, once the work in hand is done. */
  start(code: string): void {
    const run = this.#runs.add(code, code).finally(() => this.#pending.delete(run));
    this.#pending.add(run);
  }

  /** Waits for the pushes that this process has started. */
  async finish(): Promise<void> {
    await Promise.all(this.#pending);
  }

  readonly #failed = (error: unknown): void => logFailedPush(this.#runtime, error);

  async #push(code: string): Promise<void> {
    const { store, watchers, now } = this.#runtime;
    const entry = await findEntry(store, code, now());
    const list = audienceList(entry.id);
    const watching = await watchers.list(list);
    const { state, bank } = await latestRoom(store, entry);
    // The last members may just have gone, and must be told.
    if (watching.length === 0 && !(await store.audience.hasMembers(intakeOf({ entry, state })))) return;
    const { members, fileOldAnswers } = await callRoll(store.audience, entry, state);
    const byToken = new Map(members.map((member) => [member.tokenHash, member]));
    const standings = standingsOf(state, members);
    const views = viewsOf({ state, bank }, now());
    const pushTo = ({ connection, tokenHash }: Watcher): Promise<void> => {
      const member = byToken.get(tokenHash ?? '');
      const view =
        member &&
        views.json({ role: 'audience', id: member.id }, audienceView(state, member, standings, members.length));
      return deliver(this.#runtime, list, connection, view);
    };
    const surplus = new Set(surplusOf(watching));
    const kept = watching.filter((watcher) => !surplus.has(watcher));
    await pMap(kept, pushTo, { concurrency: SENDS_AT_ONCE });
    await dismissSurplus(this.#runtime, list, [...surplus]);
    await fileOldAnswers();
  }
}
