import type { Timers } from '../../web/room/connection/timers.ts';

export interface FakeTimers extends Timers {
  /** Runs what falls due, in order, letting promises settle in between. */
  pass(ms: number): Promise<void>;
}

export function fakeTimers(): FakeTimers {
  const pending = new Set<{ at: number; run: () => void }>();
  let time = 0;
  return {
    now: () => time,
    after(ms: number, run: () => void): () => void {
      const timer = { at: time + ms, run };
      pending.add(timer);
      return () => pending.delete(timer);
    },
    async pass(ms: number): Promise<void> {
      const end = time + ms;
      for (;;) {
        await new Promise((settle) => setImmediate(settle));
        const [next] = [...pending].sort((a, b) => a.at - b.at);
        if (!next || next.at > end) break;
        pending.delete(next);
        time = next.at;
        next.run();
      }
      time = end;
    },
  };
}
