export const DOUBLE_TAP_MS = 300;
/** How far a finger strays between the two halves of a double tap. */
const SAME_SPOT_PX = 40;

export type Once = (move: string, send: () => Promise<boolean>, seat?: string) => Promise<boolean>;

interface Press {
  key?: string;
  clientX?: number;
  clientY?: number;
}

export interface TapGuard {
  /** Hears every key and pointer that goes down. */
  pressed(press: Press): void;
  once: Once;
}

function samePlace(a: Press, b: Press): boolean {
  const distance = Math.hypot((a.clientX ?? 0) - (b.clientX ?? 0), (a.clientY ?? 0) - (b.clientY ?? 0));
  return a.key === b.key && distance < SAME_SPOT_PX;
}

/**
 * Drops a move while the same one is on its way, or was made a moment ago. The step alone cannot do this: a reply can
 * beat the second tap, which would then carry the new step. Another seat on a shared device may make the same move at
 * once, unless the press is the second half of a double tap.
 */
export function createTapGuard(now: () => number): TapGuard {
  const holds = new Map<string, { until: number; seat: string | undefined }>();
  let last: { press: Press; at: number } | undefined;
  let doubled = false;

  function pressed(press: Press): void {
    doubled = last !== undefined && now() - last.at < DOUBLE_TAP_MS && samePlace(last.press, press);
    last = { press, at: now() };
  }

  const once: Once = async (move, send, seat) => {
    const tappedAt = now();
    for (const [held, { until }] of holds) if (until <= tappedAt) holds.delete(held);
    const earlier = holds.get(move);
    if (earlier && (earlier.seat === seat || doubled)) return false;
    const hold = { until: Number.POSITIVE_INFINITY, seat };
    holds.set(move, hold);
    try {
      return await send();
    } finally {
      hold.until = tappedAt + DOUBLE_TAP_MS;
    }
  };
  return { pressed, once };
}
