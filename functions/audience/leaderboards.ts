import { LRUCache } from 'lru-cache';
import type { AudienceSummary, AudienceView } from '../../shared/room/audience/schema.ts';
import { type Standings, scoringKey, standingsOf } from '../../shared/room/audience/standings.ts';
import { audienceView } from '../../shared/room/audience/view.ts';
import type { Caller } from '../play/callers.ts';
import { type Room, refuseToken } from '../play/room.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { intakeOf } from '../store/rooms/intake.ts';
import { digest } from '../store/table/secrets.ts';
import { callMember, callRoll } from './roll.ts';

/** Answers that were let in just before a reveal may still be on their way to the store, so a first count is soon redone. */
const FIRST_COUNT_MS = 2000;
const RECOUNT_MS = 60_000;

/** The audience's standings. They take a read of every member, so this process keeps them until the scoring changes. */
export class Leaderboards {
  readonly #runtime: Runtime;
  readonly #counts = new LRUCache<string, { standings: Promise<Standings>; until: number }>({ max: 200 });

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  async summary(room: Room): Promise<AudienceSummary> {
    const [size, { leaders, last }] = await Promise.all([this.#size(room), this.#standings(room)]);
    return { size, leaders, last };
  }

  /** A member's own part of the view. Any other viewer has none. */
  async viewFor(room: Room, { viewer, tokenHash }: Caller): Promise<AudienceView | undefined> {
    if (viewer?.role !== 'audience') return undefined;
    const finding = callMember(this.#runtime.store.audience, room.entry, room.state, viewer.id);
    const [member, size, standings] = await Promise.all([finding, this.#size(room), this.#standings(room)]);
    if (member?.tokenHash !== tokenHash) refuseToken();
    return audienceView(room.state, member, standings, size);
  }

  #size(room: Room): Promise<number> {
    return this.#runtime.store.audience.size(intakeOf(room));
  }

  async #standings({ entry, state }: Room): Promise<Standings> {
    const { store, now } = this.#runtime;
    if (Object.keys(state.worth).length === 0) return standingsOf(state, []);
    const key = `${entry.id} ${digest(scoringKey(state), 12)}`;
    const known = this.#counts.get(key);
    if (known && now() < known.until) return known.standings;
    const standings = callRoll(store.audience, entry, state).then(({ members }) => standingsOf(state, members));
    this.#counts.set(key, { standings, until: now() + (known ? RECOUNT_MS : FIRST_COUNT_MS) });
    standings.catch(() => this.#counts.delete(key));
    return standings;
  }
}
