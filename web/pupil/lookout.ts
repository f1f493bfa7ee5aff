import { createAlarm, type Timers } from '../room/connection/timers.ts';

export const LOOK_MS = 7500;
/** Every look is a request that is paid for, so a page that nobody has touched for this long stops looking. */
export const AWAKE_MS: number = 2 * 60_000;

interface LookoutOptions {
  timers: Timers;
  isVisible(): boolean;
  look(): Promise<unknown>;
  onResting(isResting: boolean): void;
}

export interface Lookout {
  /** Somebody is there. If it had stopped, it looks at once. */
  rouse(): void;
  stop(): void;
}

/** Looks every few seconds, one look at a time, while the page is in sight and in use. */
export function createLookout({ timers, isVisible, look, onResting }: LookoutOptions): Lookout {
  const alarm = createAlarm(timers);
  let state: 'resting' | 'looking' | 'stopped' = 'resting';
  let rousedAt = 0;

  async function round(): Promise<void> {
    const isWanted = isVisible() && timers.now() - rousedAt < AWAKE_MS;
    state = isWanted ? 'looking' : 'resting';
    onResting(!isWanted);
    if (!isWanted) return;
    // A look that fails is made up for by the next.
    await look().catch(() => {});
    if (state === 'looking') alarm.set(LOOK_MS, round);
  }

  return {
    rouse(): void {
      rousedAt = timers.now();
      if (state === 'resting') void round();
    },
    stop(): void {
      state = 'stopped';
      alarm.clear();
    },
  };
}
