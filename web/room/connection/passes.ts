import type { SeatGrant } from '../../../shared/api/schemas/replies.ts';
import { deviceStore, inLesson, tabStore } from '../../storage.ts';
import { KEY_STAND_IN, teacherKey } from '../../teacher-key.ts';

/** The tokens that one tab holds for one room. With none it is a big screen. */
export interface Pass {
  hostToken?: string;
  seats: SeatGrant[];
  /** The id of the teacher who opened the room. The pass is kept only while they are signed in. */
  teacher?: string | undefined;
}

export const SCREEN_PASS: Pass = { seats: [] };

/** A teacher's key hosts each room that was opened with it. No pass holds the key, so none outlives signing out. */
export const TEACHER_PASS: Pass = { hostToken: KEY_STAND_IN, seats: [] };

/** Every pass that this browser was given for the room, oldest first, so that a closed tab loses no seat. */
export function devicePasses(code: string): Pass[] {
  return deviceStore.read<Pass[]>(`room.${code}`) ?? [];
}

export function watchToken(pass: Pass): string | undefined {
  return pass.hostToken ?? pass.seats[0]?.token;
}

export function keepTabPass(code: string, pass: Pass): void {
  tabStore.write(`room.${code}`, pass);
}

export function keepPass(code: string, pass: Pass): void {
  keepTabPass(code, pass);
  const token = watchToken(pass);
  const passes = devicePasses(code);
  if (token && !passes.some((kept) => watchToken(kept) === token)) deviceStore.write(`room.${code}`, [...passes, pass]);
}

/** This tab's pass, or else the browser's first. The history entry gets a copy, which outlives a reload without storage. */
export function claimPass(code: string): Pass {
  const inHistory: Pass | undefined = history.state?.code === code ? history.state.pass : undefined;
  // The room may be the teacher's. If it is not, `OffAir` tries again as a big screen.
  const firstTry = teacherKey() ? TEACHER_PASS : SCREEN_PASS;
  const pass = tabStore.read<Pass>(`room.${code}`) ?? inHistory ?? devicePasses(code)[0] ?? firstTry;
  keepTabPass(code, pass);
  // The history outlasts a lesson, and its entries cannot be erased.
  if (!inLesson) history.replaceState({ code, pass }, '');
  return pass;
}

/** The host's pass, if this browser opened the room or has been paired as a console. */
export function hostPass(code: string): Pass | undefined {
  return [tabStore.read<Pass>(`room.${code}`), ...devicePasses(code)].find((pass) => pass?.hostToken);
}

/** For a seat that the host has handed to another device. */
export function dropSeat(code: string, pass: Pass, token: string): Pass {
  const rest = { ...pass, seats: pass.seats.filter((seat) => seat.token !== token) };
  dropPass(code, pass);
  keepPass(code, rest);
  return rest;
}

export function dropPass(code: string, pass: Pass): void {
  const others = devicePasses(code).filter((kept) => watchToken(kept) !== watchToken(pass));
  deviceStore.write(`room.${code}`, others.length > 0 ? others : undefined);
  tabStore.write(`room.${code}`, undefined);
  history.replaceState(null, '');
}
