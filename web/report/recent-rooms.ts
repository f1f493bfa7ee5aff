import { LIMITS } from '../../shared/core/limits.ts';
import { devicePasses, dropPass, hostPass } from '../room/connection/passes.ts';
import { deviceStore } from '../storage.ts';

const KEY = 'hosted';
const LIFE_MS = LIMITS.roomDays * 86_400_000;

export interface RecentRoom {
  code: string;
  /** Its first game's title, kept as text because looking it up would make the landing page load the room's code. */
  title: string;
  openedAt: number;
}

/** The rooms that this browser opened and still hosts, newest first. */
export function recentRooms(): RecentRoom[] {
  const rooms = deviceStore.read<RecentRoom[]>(KEY) ?? [];
  return rooms.filter(({ code, openedAt }) => Date.now() - openedAt < LIFE_MS && hostPass(code));
}

export function noteRoom(code: string, title: string): void {
  deviceStore.write(KEY, [{ code, title, openedAt: Date.now() }, ...recentRooms()]);
}

/** Drops a room from the list, and its passes too, since they hold players' names. */
export function forgetRoom(code: string): void {
  for (const pass of devicePasses(code)) dropPass(code, pass);
  deviceStore.write(KEY, recentRooms());
}
