import type { GameKind, View } from '../../shared/games/views.ts';
import type { Skill } from '../../shared/room/state/state.ts';
import type { GameOptions } from '../games/manifest.ts';
import { deviceStore } from '../storage.ts';
import { rulesIn, waysOf, withRules } from './presets.ts';

export type Where = 'device' | 'phones' | 'both';

export interface Bots {
  count: number;
  skill: Skill;
}

export interface Seating {
  where: Where;
  bots: Bots;
}

export function lastOptions(kind: GameKind): GameOptions {
  return deviceStore.read<GameOptions>(`options.${kind}`) ?? {};
}

export function rememberOptions(kind: GameKind, options: GameOptions): void {
  deviceStore.write(`options.${kind}`, options);
}

export function lastSeating(kind: GameKind): Seating | undefined {
  return deviceStore.read<Seating>(`seating.${kind}`);
}

export function rememberSeating(kind: GameKind, seating: Seating): void {
  deviceStore.write(`seating.${kind}`, seating);
}

/** What a room's next game starts from: its `last` options, with the room's teams, audience and way of answering. */
export function nextOptions(kind: GameKind, last: GameOptions, room: View['setup']): GameOptions {
  if (kind === room.game) return room.options;
  const [ways, roomWays] = [waysOf(kind), waysOf(room.game)];
  if (ways.length === 0 || roomWays.length === 0) return last;
  const { answering, penalties, ...shared } = rulesIn(room.options);
  // The way of answering carries over only between games that offer a choice, since only then did the host pick it.
  const carries = roomWays.length > 1 && ways.length > 1 && ways.includes(answering);
  return withRules(kind, last, { ...shared, ...(carries && { answering, penalties }) });
}
