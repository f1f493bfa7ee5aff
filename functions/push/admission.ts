import { LIMITS } from '../../shared/core/limits.ts';
import { groupBy } from '../../shared/core/lists.ts';
import { refuse } from '../../shared/core/problem.ts';
import words from '../../shared/messages/en/server/room.ts';
import type { Viewer } from '../../shared/room/views/schema.ts';
import { Queues } from '../play/queues.ts';
import { problemOf } from '../runtime/problems.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { Watcher } from '../runtime/watchers.ts';
import { dismiss } from './dismiss.ts';

const ATTEMPTS = 4;
const LONGEST_WAIT_MS = 200;

/** The sockets that a token has too many of. They are its oldest, so that dead ones never keep its owner out. */
export function surplusOf(watching: Watcher[]): Watcher[] {
  return [...groupBy(watching, ({ tokenHash }) => tokenHash).values()].flatMap((own) =>
    own.slice(0, -LIMITS.socketsEach),
  );
}

export function dismissSurplus(runtime: Runtime, list: string, surplus: Watcher[]): Promise<void> {
  return dismiss(runtime, list, surplus, problemOf('room_full', words.tooManySockets()));
}

/** Who may watch. Each socket adds a message to every move, so only the host may have any number of them. */
export class Admission {
  readonly #runtime: Runtime;
  readonly #queues = new Queues();

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  /** Lists the watcher, or refuses. The audience's list is too long to read for each socket, so its pushes thin it out. */
  admit(list: string, watcher: Watcher, viewer: Viewer): Promise<void> {
    if (!viewer) return this.#queues.run(list, () => this.#admitOnlooker(list, watcher));
    if (viewer.role === 'player') return this.#queues.run(list, () => this.#admitPlayer(list, watcher));
    return this.#runtime.watchers.add(list, watcher);
  }

  /**
   * A full room costs one read. Other processes may be taking the last places too, so a newcomer counts again once it
   * is listed, and backs off if there are too many. Whichever was listed last sees all the others.
   */
  async #admitOnlooker(list: string, watcher: Watcher): Promise<void> {
    const { watchers, sleep } = this.#runtime;
    const hasPlace = async (): Promise<boolean> => (await this.#alike(list, watcher)).length < LIMITS.onlookers;
    for (let attempt = 0; attempt < ATTEMPTS && (await hasPlace()); attempt++) {
      await watchers.add(list, watcher);
      if (await hasPlace()) return;
      await watchers.remove(list, watcher.connection);
      await sleep(Math.random() * LONGEST_WAIT_MS);
    }
    refuse('room_full', words.tooManyOnlookers({ most: LIMITS.onlookers }));
  }

  async #admitPlayer(list: string, watcher: Watcher): Promise<void> {
    await this.#runtime.watchers.add(list, watcher);
    await dismissSurplus(this.#runtime, list, surplusOf([...(await this.#alike(list, watcher)), watcher]));
  }

  /** The other sockets that watch with the same token, or like this one with none. */
  async #alike(list: string, { connection, tokenHash }: Watcher): Promise<Watcher[]> {
    const watching = await this.#runtime.watchers.list(list);
    return watching.filter((other) => other.tokenHash === tokenHash && other.connection !== connection);
  }
}
