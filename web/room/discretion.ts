import type { Envelope } from '../../shared/room/views/schema.ts';
import { unnamed } from '../../shared/room/views/unnamed.ts';
import { serverNow } from './time/clock.ts';
import { useWake } from './time/use-wake.ts';

/** The last third of those asked are not named, up to this many. */
const STRAGGLERS = 3;

/**
 * The view as a device that holds the `own` seats shows it. Against a clock, it does not name the last to reply, or
 * anybody once the time is up. That holds in every room, so that it tells nothing of who has extra time.
 */
export function discreet<View extends Envelope>(view: View, own: string[], now: number): View {
  const { waitingFor, replied, deadline, paused, privateClock } = view;
  const others = waitingFor.filter((seat) => !own.includes(seat)).length;
  if (others === 0 && !view.unnamed) return view;
  const asked = waitingFor.length + replied.length;
  const isUp = view.unnamed || (asked > 1 && now >= (deadline ?? Infinity));
  const areFewLeft = (deadline !== null || paused) && waitingFor.length <= Math.min(STRAGGLERS, asked / 3);
  const shown = isUp || areFewLeft ? unnamed(view, own) : view;
  const isAwaited = others < waitingFor.length;
  return !isAwaited && (isUp || privateClock) ? { ...shown, deadline: null, privateClock: true } : shown;
}

/** No new view comes when the common clock runs out, so this draws again then. */
export function useDiscreet<View extends Envelope>(view: View, seats: { id: string }[]): View {
  const now = serverNow();
  useWake(view.deadline !== null && now < view.deadline ? view.deadline : undefined);
  const own = seats.map(({ id }) => id);
  return discreet(view, own, now);
}
