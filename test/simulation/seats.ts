import { GRACE_MS } from '../../shared/core/limits.ts';
import { pick } from '../../shared/core/random.ts';
import { randomMove } from '../support/moves.ts';
import type { Party } from './party.ts';

/** How a seat meets a clock. */
const HABITS = ['at once', 'at once', 'at the wire', 'at the wire', 'at the wire', 'never'];
/** A move at the wire is sent this long before or after its last moment, and is often a cold start. */
const WIRE_MS = { before: 600, after: 120 };
const COLD_AT_THE_WIRE = 0.75;

/** The people in a room's seats. */
export class Seats {
  /** What the host has asked for, in seconds by seat. */
  readonly extraTime: Record<string, number> = {};
  readonly #party: Party;
  /** By seat and clock. */
  readonly #habits = new Map<string, string>();

  constructor(party: Party) {
    this.#party = party;
  }

  /** Some of those who are waited for move, on a view that may be stale. */
  async move(): Promise<unknown> {
    const party = this.#party;
    const { view, tokens } = party;
    const people = view.moves.length > 0 ? view.waitingFor.filter((seat) => seat in tokens) : [];
    const moves = people.flatMap((seat) => this.#moveOne(seat, view) ?? []);
    if (view.game?.phase === 'ask' && view.game.guesser) moves.push(this.#race(view));
    if (moves.length > 0) return Promise.all(moves);
    await party.cluster.scheduler.sleep(1500);
    return party.cluster.random() < 0.3 && party.look();
  }

  /** Now and then somebody guesses while the thinker replies. */
  async #race({ players }): Promise<unknown> {
    const party = this.#party;
    const { random } = party.cluster;
    const { id } = pick(random, players);
    return random() < 0.4 && id in party.tokens && party.send(id, 'guess', { thing: `guess ${party.moves.length}` });
  }

  #moveOne(seat: string, view): Promise<void> | undefined {
    const { random, scheduler } = this.#party.cluster;
    const { step, clockStart, deadline, game } = view;
    const clock = `${seat} ${step} ${clockStart} ${view.moves}`;
    const habit = this.#habits.get(clock) ?? (deadline === null ? 'at once' : pick(random, HABITS));
    this.#habits.set(clock, habit === 'at once' ? habit : 'never');
    if (habit === 'never' || random() < 0.1) return undefined;
    if (game.buzzOpensAt && random() < 0.8) {
      const reactionMs = Math.round(random() * 600) - 50;
      const waitMs = game.buzzOpensAt + reactionMs - scheduler.now;
      return this.#send(seat, view, waitMs, COLD_AT_THE_WIRE / 2, random() < 0.7 && { reactionMs });
    }
    if (habit === 'at once') return this.#send(seat, view, 0);
    const extraMs = (this.extraTime[seat] ?? 0) * 1000;
    const lastMoment = deadline + GRACE_MS + (view.you?.role === 'player' || game.buzzOpensAt ? 0 : extraMs);
    const sendAt = lastMoment - WIRE_MS.before + random() * (WIRE_MS.before + WIRE_MS.after);
    return this.#send(seat, view, sendAt - scheduler.now, COLD_AT_THE_WIRE);
  }

  async #send(seat: string, view, waitMs: number, cold?: number, more = {}): Promise<void> {
    const party = this.#party;
    const { random, scheduler } = party.cluster;
    if (waitMs > 0) await scheduler.sleep(waitMs);
    const { action, body } = randomMove({ ...view, waitingFor: [seat] }, random);
    const step = random() < 0.7 ? view.step : undefined;
    if (!(await party.send(seat, action, { ...body, ...more, step }, { seen: view.step, cold })))
      await party.look(seat);
  }
}
