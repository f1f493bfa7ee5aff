import { createAlarm, type Timers } from '../connection/timers.ts';
import { REACTION_MS, TAP_PAUSE_MS } from './taps.ts';

/** A word goes on until the typing pauses for this long. It allows for a child who hunts for each letter. */
export const TYPING_PAUSE_MS = 1200;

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
  typed(): boolean;
  changed(): void;
  /** The box went while a word was being typed in it. */
  cutOff(): void;
  /** The box went while it was empty. A word that starts before anyone could have seen that was meant for it. */
  surprised(): void;
  /** The person has looked up, so whatever they type next is a new word. */
  reset(): void;
}

/** Tells the keys that were meant for an earlier screen. `show` hears whether all typing is being ignored. */
export function createKeys(timers: Timers, show: (isDeaf: boolean) => void): Keys {
  const { now } = timers;
  const pause = createAlarm(timers);
  let last = { key: '', at: 0, stray: false };
  let isDeaf = false;

  function ignoreFor(ms: number): void {
    isDeaf = ms > 0;
    show(isDeaf);
    if (isDeaf) pause.set(ms, () => ignoreFor(0));
  }

  function continuesWord(pauseMs: number): boolean {
    if (isDeaf) ignoreFor(pauseMs);
    return isDeaf;
  }

  return {
    down(key: string, repeat: boolean): boolean {
      const pressesButtons = key === 'Enter' || key === ' ';
      const isAgain = last.stray && key === last.key;
      const isDouble = isAgain && now() < last.at + (pressesButtons ? TAP_PAUSE_MS : REACTION_MS);
      // A letter is timed from the press that counted, or quick replies that are all alike would never get through.
      const at = isDouble && !pressesButtons ? last.at : now();
      const isInWord = continuesWord(key === 'Enter' ? TAP_PAUSE_MS : TYPING_PAUSE_MS);
      last = { key, at, stray: isInWord || isDouble || (isAgain && repeat) };
      return last.stray;
    },
    instantDown(key: string): boolean {
      last = { key, at: now(), stray: isDeaf };
      return isDeaf;
    },
    isStray: () => last.stray,
    typed: () => continuesWord(TYPING_PAUSE_MS),
    changed(): void {
      last.stray = true;
    },
    cutOff: () => ignoreFor(TYPING_PAUSE_MS),
    surprised: () => isDeaf || ignoreFor(REACTION_MS),
    reset: () => ignoreFor(0),
  };
}
