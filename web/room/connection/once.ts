export const DOUBLE_TAP_MS = 300;
/** Systems take two taps up to half a second apart for a double tap. */
export const SLOW_DOUBLE_TAP_MS = 600;

export type Once = (move: string, send: () => Promise<boolean>, seat?: string) => Promise<boolean>;

/**
 * Drops a move while the same seat's same move is on its way, or was made a moment ago. This is for a double tap that
 * finds the screen unchanged. One that finds another prompt is stopped in `../hands`.
 */
export function createOnce(now: () => number, holdMs = DOUBLE_TAP_MS): Once {
  const holds = new Map<string, number>();
  return async (move, send, seat) => {
    const tappedAt = now();
    for (const [held, until] of holds) if (until <= tappedAt) holds.delete(held);
    const key = `${seat} ${move}`;
    if (holds.has(key)) return false;
    holds.set(key, Infinity);
    let isTaken = false;
    try {
      isTaken = await send();
      return isTaken;
    } finally {
      // A move that was refused may be tried again at once.
      holds.set(key, isTaken ? tappedAt + holdMs : 0);
    }
  };
}
