export interface Timers {
  now(): number;
  /** Gives a function that cancels the run. */
  after(ms: number, run: () => void): () => void;
}

export const realTimers: Timers = {
  now: () => performance.now(),
  after(ms: number, run: () => void): () => void {
    const timer = setTimeout(run, ms);
    return () => clearTimeout(timer);
  },
};

export interface Alarm {
  set(ms: number, run: () => void): void;
  clear(): void;
}

/** One pending run at most: setting it again replaces the last. */
export function createAlarm(timers: Timers): Alarm {
  let cancel: (() => void) | undefined;
  return {
    set(ms: number, run: () => void): void {
      cancel?.();
      cancel = timers.after(ms, run);
    },
    clear: () => cancel?.(),
  };
}
