import { DAY_MS } from '../../shared/core/days.ts';
import { LIMITS } from '../../shared/core/limits.ts';
import type { GameKind } from '../../shared/games/views.ts';
import type { PackChoice } from '../library/choice.ts';
import { devicePasses, dropPass, hostPass, keepTabPass, SCREEN_PASS } from '../room/connection/passes.ts';
import { forgetSetUp } from '../setup/as-set-up.ts';
import { followIdentity, teacherId } from '../sign-in/identity.ts';
import { deviceStore } from '../storage.ts';

const KEY = 'hosted';
const LIFE_MS = LIMITS.roomDays * DAY_MS;

export interface RecentRoom {
  code: string;
  /** The kind of its first game. */
  game?: GameKind;
  /** That game's title, which earlier releases stored in place of the kind. */
  title?: string;
  openedAt: number;
  /** The packs that were picked for its games. The room itself does not know where its questions came from. */
  packs?: PackChoice[];
  /** A pack that has had accepted answers added since the room took its copy, with the title that the room knows. */
  amended?: { choice: PackChoice; title: string } | undefined;
}

/** The rooms that this browser opened and still hosts, newest first. */
export function recentRooms(): RecentRoom[] {
  const rooms = deviceStore.read<RecentRoom[]>(KEY) ?? [];
  return rooms.filter(({ code, openedAt }) => Date.now() - openedAt < LIFE_MS && hostPass(code));
}

export function keepRooms(rooms: RecentRoom[]): void {
  deviceStore.write(KEY, rooms);
}

export function noteRoom(code: string, game: GameKind): void {
  keepRooms([{ code, game, openedAt: Date.now() }, ...recentRooms()]);
}

/** Drops a room from the list, and its passes too, since they hold players' names. */
export function forgetRoom(code: string): void {
  // This tab may hold a pass that the device's list lacks, and dropping any pass drops the tab's.
  for (const pass of [SCREEN_PASS, ...devicePasses(code)]) dropPass(code, pass);
  forgetSetUp(code);
  keepRooms(recentRooms());
}

/** Forgets a room that goes on existing, and leaves this tab only a big screen in it. */
export function stopHosting(code: string): void {
  forgetRoom(code);
  // Otherwise Back would find the host's pass in this tab's history.
  keepTabPass(code, SCREEN_PASS);
}

/** This tab's copy of a pass is still there after another tab has forgotten the room. */
function roomsInTab(): string[] {
  try {
    return Object.keys(sessionStorage).flatMap((name) => /^primetime\.room\.(.+)/.exec(name)?.[1] ?? []);
  } catch {
    return [];
  }
}

/** Nothing is lost with these passes, since a teacher's key hosts their rooms when they sign in again. */
export function forgetAbsentTeachersRooms(): void {
  for (const code of [...recentRooms().map((room) => room.code), ...roomsInTab()]) {
    const passes = [hostPass(code), ...devicePasses(code)];
    if (passes.some((pass) => pass?.teacher && pass.teacher !== teacherId())) stopHosting(code);
  }
}

followIdentity(forgetAbsentTeachersRooms);
