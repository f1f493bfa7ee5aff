import { DOUBLE_TAP_MS, SLOW_DOUBLE_TAP_MS } from '../connection/once.ts';
import { createAlarm, type Timers } from '../connection/timers.ts';

/** Taps on one spot belong together until they pause for this long. */
export const TAP_PAUSE_MS: number = SLOW_DOUBLE_TAP_MS;
/** Nobody can see a new screen and tap it sooner than this, so an earlier tap was meant for the old one. */
export const REACTION_MS = 300;
/** How far a finger strays between the halves of a double tap. */
export const SAME_SPOT_PX = 40;

interface Spot {
  x: number;
  y: number;
}

/** The part of the screen that takes no taps for now. */
export type Cover = Spot | 'whole' | null;

export interface Taps {
  /**
   * On a `wide` control, such as a buzzer, a finger does not keep to one spot. `isSame` says that the control which was
   * last pressed is still under the finger, so that steady taps on it are meant, and do not keep the cover up.
   */
  down(spot: Spot, wide: boolean, isSame?: boolean): void;
  up(): void;
  /** `isSteady` says that the button which was last pressed is still there, and is made for one tap after another. */
  changed(isSteady?: boolean): void;
  /** Whether the click that comes now was meant for an earlier screen. */
  isStray(): boolean;
}

/** Tells the taps that were meant for an earlier screen. `show` hears whenever the cover goes up or comes down. */
export function createTaps(timers: Timers, show: (cover: Cover) => void): Taps {
  const { now } = timers;
  const lifting = createAlarm(timers);
  let tap: { reach: Cover; at: number; stray: boolean } | undefined;
  let cover: Cover = null;

  const recentTap = (): typeof tap => (tap && now() < tap.at + TAP_PAUSE_MS ? tap : undefined);

  function setCover(next: Cover, ms = 0): void {
    cover = next;
    show(cover);
    if (cover) lifting.set(ms, () => setCover(null));
  }

  function isCovered({ x, y }: Spot): boolean {
    return cover === 'whole' || (cover !== null && Math.hypot(cover.x - x, cover.y - y) < SAME_SPOT_PX);
  }

  return {
    down(spot: Spot, wide: boolean, isSame = false): void {
      tap = { reach: wide ? 'whole' : spot, at: now(), stray: isCovered(spot) };
      if (tap.stray && !isSame) setCover(cover === 'whole' ? cover : spot, TAP_PAUSE_MS);
    },
    up(): void {
      if (tap) tap.at = now();
    },
    changed(isSteady = false): void {
      // Somebody who has just tapped expects a change, so only their spot is covered. Any other change is a surprise.
      const recent = recentTap();
      if (!recent) setCover('whole', REACTION_MS);
      else if (isSteady) setCover(recent.reach, recent.at + DOUBLE_TAP_MS - now());
      else setCover(recent.reach, Math.max(REACTION_MS, recent.at + TAP_PAUSE_MS - now()));
      if (tap) tap.stray = true;
    },
    isStray: () => recentTap()?.stray === true,
  };
}
