import { createAlarm, type Timers } from '../connection/timers.ts';
import { createPace } from './pace.ts';
import { REACTION_MS } from './taps.ts';

/** Presses of Enter or Space belong together until they pause for this long. */
const PRESS_PAUSE_MS = 450;

export interface Keys {
  /** Hears a key go down, and says whether it was meant for an earlier screen. */
  down(key: string, repeat: boolean): boolean;
  /**
   * The same for a buzzer's key. It waits only for a cut-off word to end, and does not prolong that, or rivals who drum
   * would lock each other out.
   */
  instantDown(key: string): boolean;
  /** Whether the last key went down for an earlier screen. */
  isStray(): boolean;
  /** Hears text arrive, with or without a key, and says whether it is the rest of a word that was cut off. */
  typed(isFirst?: boolean): boolean;
  changed(): void;
  /** The box went while a word was being typed in it. */
  cutOff(): void;
  /** The box went while it was empty. A word that starts before anyone could have seen that was meant for it. */
  surprised(): void;
  /** The person has looked up, so whatever they type next is a new word. */
  reset(): void;
}

/**
 * Tells the keys that were meant for an earlier screen. `show` hears whether all typing is being ignored, and whether
 * that is because a word is going on. A word ends with Enter, or with a pause that is long for its typist.
 */
export function createKeys(timers: Timers, show: (isDeaf: boolean, isCutOff: boolean) => void): Keys {
  const { now } = timers;
  const pause = createAlarm(timers);
  let pace = createPace(now);
  let last = { key: '', at: 0, stray: false };
  let isDeaf = false;

  function ignoreFor(ms: number): void {
    isDeaf = ms > 0;
    show(isDeaf, ms > REACTION_MS);
    if (isDeaf) pause.set(ms, () => ignoreFor(0));
  }

  function continuesWord(key?: string): boolean {
    if (!isDeaf) return false;
    // Shift and the like come just before a letter, and would make the typist seem quick.
    if (!key || key.length === 1) pace.hear();
    ignoreFor(key === 'Enter' ? 0 : pace.pauseMs());
    return true;
  }

  return {
    down(key: string, repeat: boolean): boolean {
      const pressesButtons = key === 'Enter' || key === ' ';
      const isAgain = last.stray && key === last.key;
      const isDouble = isAgain && now() < last.at + (pressesButtons ? PRESS_PAUSE_MS : REACTION_MS);
      // A letter is timed from the press that counted, or quick replies that are all alike would never get through.
      const at = isDouble && !pressesButtons ? last.at : now();
      last = { key, at, stray: continuesWord(key) || isDouble || (isAgain && repeat) };
      return last.stray;
    },
    instantDown(key: string): boolean {
      last = { key, at: now(), stray: key === 'Enter' ? continuesWord(key) : isDeaf };
      return last.stray;
    },
    isStray: () => last.stray,
    typed(isFirst = false): boolean {
      if (continuesWord()) return true;
      if (isFirst) pace = createPace(now);
      pace.hear();
      return false;
    },
    changed(): void {
      last.stray = true;
    },
    cutOff: () => ignoreFor(pace.pauseMs()),
    surprised(): void {
      if (isDeaf) return;
      pace = createPace(now);
      ignoreFor(REACTION_MS);
    },
    reset: () => ignoreFor(0),
  };
}
