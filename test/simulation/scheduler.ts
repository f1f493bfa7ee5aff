import { setImmediate } from 'node:timers/promises';
import type { Random } from '../../shared/core/random.ts';

/** The simulation's clock. It runs one event at a time, and lets all that follows from it settle before the next. */
export class Scheduler {
  now = 1_800_000_000_000;
  /** Latest first. */
  readonly #events: { at: number; run: () => unknown }[] = [];

  /** Gives a function that cancels the run. */
  after(ms: number, run: () => unknown): () => void {
    const events = this.#events;
    const event = { at: this.now + Math.round(ms), run };
    events.splice(events.findLastIndex(({ at }) => at > event.at) + 1, 0, event);
    return () => void (events.includes(event) && events.splice(events.indexOf(event), 1));
  }

  sleep(ms: number): Promise<void> {
    return new Promise((wake) => this.after(ms, wake));
  }

  /** Runs until the work is done and nothing is left on its way. */
  async run<Result>(work: Promise<Result>): Promise<Result> {
    let [done, failed] = [false, false];
    work.then(
      () => (done = true),
      () => (failed = true),
    );
    for (;;) {
      await setImmediate();
      // The audience's pusher takes a turn of the event loop to begin.
      if (this.#events.length === 0) await setImmediate();
      const event = this.#events.pop();
      if (failed || (done && !event)) return work;
      if (!event) throw new Error('stuck: a request waits for something that will never happen');
      this.now = event.at;
      await event.run();
    }
  }
}

/** Mostly brief, and now and then long enough for a client to give up and for whole turns to overtake it. */
export function latency(random: Random): number {
  const roll = random();
  return random() * (roll < 0.9 ? 20 : roll < 0.99 ? 400 : 8000);
}
