import { useEffect, useState } from 'preact/hooks';
import { serverNow } from './clock.ts';

/** Draws the component again at this server time. */
export function useWake(at: number | undefined): void {
  const [wakes, setWakes] = useState(0);
  // Runs again after each wake, because a timer can fire a moment early by the server's clock.
  useEffect(() => {
    if (at === undefined) return;
    const timer = setTimeout(() => setWakes(wakes + 1), at - serverNow());
    return () => clearTimeout(timer);
  }, [at, wakes]);
}
