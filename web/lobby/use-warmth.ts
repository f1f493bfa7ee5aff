import { useEffect } from 'preact/hooks';
import type { Warmed } from '../../shared/api/schemas/replies.ts';
import type { View } from '../../shared/games/views.ts';
import { quietClient } from '../api.ts';
import { hostPass } from '../room/connection/passes.ts';
import { realTimers, type Timers } from '../room/connection/timers.ts';

/** AWS does not say how long it keeps an idle Lambda. Users report five minutes or more. */
const EVERY_MS = 4 * 60_000;
/** About half an hour's worth, so that a forgotten lobby stops. */
const MOST_ROUNDS = 8;

/** Warms `rooms` and then each function that it names, now and every few minutes. Gives a function that stops it. */
export function keepWarm(warm: (name: string) => Promise<Warmed>, timers: Timers): () => void {
  let stopped = false;
  async function warmAll(): Promise<void> {
    // One at a time, since a new account runs ten Lambdas at once and the class is joining.
    for (const name of (await warm('rooms')).functions) if (!stopped) await warm(name);
  }
  // A function that stays cold only makes the first move slower, so a failure is not shown.
  const cancels = Array.from({ length: MOST_ROUNDS }, (_, round) =>
    timers.after(round * EVERY_MS, () => void warmAll().catch(() => {})),
  );
  return () => {
    stopped = true;
    for (const cancel of cancels) cancel();
  };
}

/** On the host's screen, keeps the functions that the chosen game needs ready for its first move. */
export function useWarmth({ code, setup }: View, isHost: boolean): void {
  useEffect(() => {
    const token = isHost ? hostPass(code)?.hostToken : undefined;
    if (!token) return;
    return keepWarm((name) => quietClient.json({ path: `/rooms/${code}/warm/${name}`, token }), realTimers);
  }, [code, setup.game, isHost]);
}
