import { GRACE_MS } from '../../core/limits.ts';
import { awaitedAlong } from './along.ts';
import type { Prompt, RoomState } from './state.ts';

/** The game time at which a request arrived. Game time stood still during any pause that has ended since. */
export function gameTimeOf({ lag, pauses }: RoomState, arrivedAt: number): number {
  const next = pauses.find(({ endedAt }) => arrivedAt < endedAt);
  return next ? Math.min(arrivedAt - next.lag, next.at) : arrivedAt - lag;
}

/** When a prompt comes before the players. If its question is read out, that is before its clock starts. */
export function shownFrom({ reading, startsAt }: Pick<Prompt, 'reading' | 'startsAt'>): number {
  return reading?.from ?? startsAt;
}

export function waitingFor(prompt: Prompt | null): string[] {
  return prompt && prompt.lockedAt === undefined ? prompt.asked.filter((seat) => !(seat in prompt.replies)) : [];
}

/** Every reply is in and the prompt has yet to be settled, as when the last replies came at once on a ballot. */
export function isComplete(room: RoomState): boolean {
  const { prompt } = room;
  if (prompt?.heldForAlong) return awaitedAlong(room).length === 0;
  return prompt !== null && !prompt.presented && prompt.lockedAt === undefined && waitingFor(prompt).length === 0;
}

/** The show stands between two questions, on a reveal, a title card or the standings. */
export function isHeld({ prompt, question }: RoomState): boolean {
  return prompt?.presented === true && question === null;
}

/** A seat's own deadline, or with no seat the common one, in game time. */
export function deadlineOf({ prompt, seats }: RoomState, seat?: string): number | null {
  if (prompt?.deadline == null) return null;
  const asked = seat !== undefined && !prompt.strict && waitingFor(prompt).includes(seat);
  const extraSeconds = asked ? seats.find(({ id }) => id === seat)?.extraSeconds : 0;
  return prompt.deadline + (extraSeconds ?? 0) * 1000;
}

/** The game time at which a turn is given up, so that the game can end in time. */
function outOfTimeAt({ prompt, timeLimit, lag }: RoomState): number {
  return timeLimit && prompt?.leaveMs !== undefined ? timeLimit.endsAt - prompt.leaveMs - lag : Infinity;
}

/** The last game time at which a move by any of these seats still counts. */
export function lastCall(room: RoomState, seats: string[]): number {
  const slow = room.seats.filter(({ id, extraSeconds }) => extraSeconds && seats.includes(id));
  const deadlines = [undefined, ...slow].map((seat) => deadlineOf(room, seat?.id) ?? Infinity);
  return room.prompt?.settlesAt ?? Math.min(Math.max(...deadlines) + GRACE_MS, outOfTimeAt(room));
}

/** The bot that is next to move, and when. */
export function nextBot({ prompt }: RoomState): { seat: string; at: number } | undefined {
  const times = Object.entries(prompt?.botsAt ?? {}).map(([seat, at]) => ({ seat, at }));
  return times.filter(({ seat }) => waitingFor(prompt).includes(seat)).sort((a, b) => a.at - b.at)[0];
}

/** The server time after which a bot or a clock is due, counting the extra time of these seats alone. */
export function dueAt(room: RoomState, seats: string[] = waitingFor(room.prompt)): number | null {
  const due = Math.min(lastCall(room, seats), nextBot(room)?.at ?? Infinity);
  return due === Infinity || room.pausedAt !== null ? null : due + room.lag;
}

/** Gives the round's clock back the time that the prompt spent locked or held. */
export function restartRoundClock(room: RoomState, now: number): void {
  const stoppedAt = isHeld(room) ? room.prompt?.startsAt : room.prompt?.lockedAt;
  if (stoppedAt === undefined || room.roundDeadline === null) return;
  // It has already been given the time that a reading takes.
  const readUntil = Math.min(now, room.prompt?.reading?.until ?? stoppedAt);
  room.roundDeadline += now - Math.max(stoppedAt, readUntil);
}

/** How much longer the room expects the open question to be read for. */
export function readingLeftMs({ prompt, question }: RoomState, now: number): number {
  return question && prompt?.reading ? Math.max(0, prompt.reading.until - now) : 0;
}
