const MINUTE_MS = 60_000;
const WARNING_MS = 5 * MINUTE_MS;
/** A tab that is out of sight may be woken only once a minute. */
const RESCUE_MS = 1.5 * MINUTE_MS;
const GRACE_MS = 20 * MINUTE_MS;

/** While a lesson is `closing` the teacher is warned. In its `last-moments` unsaved work is sent while the key still works. */
export type Phase = 'on' | 'closing' | 'last-moments' | 'over';

export function phaseOf(endsAt: number, now: number): Phase {
  const left = endsAt - now;
  if (left <= 0) return 'over';
  if (left <= RESCUE_MS) return 'last-moments';
  return left <= WARNING_MS ? 'closing' : 'on';
}

/** How long a game may go on after its lesson. A tab that was closed or asleep gains nothing by noticing the end late. */
export function graceUntil(endsAt: number, noticedAt: number): number {
  return Math.min(endsAt, noticedAt) + GRACE_MS;
}

/** The game that was in sight when its lesson ended, and may go on for a while. */
export interface Grace {
  room: string;
  until: number;
}

/** Grace covers one room, and only for as long as it stays in sight. */
export function isInGrace({ room, until }: Grace, roomInSight: string, now: number): boolean {
  return room === roomInSight && now < until;
}
