/** How long the best sample is trusted over later, slower ones. */
const RESYNC_MS = 30_000;

export interface Clock {
  now(): number;
  sync(serverTime: number): void;
}

/** The server's time, counted on a monotonic clock so that the device's own date is never consulted. */
export function createClock(monotonic: () => number): Clock {
  let offset: number | undefined;
  let takenAt = 0;
  return {
    now: () => monotonic() + (offset ?? 0),
    sync(serverTime: number): void {
      const at = monotonic();
      const sample = serverTime - at;
      // Network delay makes every sample too small, so the greatest is the most accurate. An old one is replaced
      // anyway, in case the clocks have drifted apart.
      if (offset !== undefined && sample < offset && at - takenAt < RESYNC_MS) return;
      offset = sample;
      takenAt = at;
    },
  };
}

export const clock: Clock = createClock(() => performance.now());

export function serverNow(): number {
  return clock.now();
}
