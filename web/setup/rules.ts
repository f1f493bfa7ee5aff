import type { GameKind } from '../../shared/games/views.ts';
import { type Rules, rulesOf } from '../../shared/room/state/rules.ts';
import type { GameOptions } from '../games/manifest.ts';
import { findGame, GAMES } from '../games/registry.ts';

export function rulesIn(options: GameOptions): Rules {
  return rulesOf({ options });
}

export function without(options: GameOptions, names: string[]): GameOptions {
  return Object.fromEntries(Object.entries(options).filter(([name]) => !names.includes(name)));
}

export function needsPhones({ answering, playAlongSeconds }: Rules): boolean {
  return answering === 'everyone' || answering === 'buzzer' || playAlongSeconds > 0;
}

/** A game that may offer decoys as choices otherwise takes typed answers. Any other always has choices. */
export function hasTypedAnswers(kind: string, options: GameOptions): boolean {
  return Boolean(findGame(kind)?.asks?.offersDecoys) && rulesIn(options).answering !== 'aloud';
}

/** Changes some rules of a quiz game, and puts right whatever no longer makes sense beside them. */
export function withRules(kind: GameKind, options: GameOptions, rules: Partial<Rules>): GameOptions {
  let changed: GameOptions = { ...options, ...rules };
  const [was, way] = [rulesIn(options).answering, rulesIn(changed).answering];
  if (way === 'aloud') changed = { ...changed, pace: 'host', judging: 'auto', playAlongSeconds: 0 };
  if (changed.pace === 'players') changed = { ...changed, showStandings: false };
  if (way === was) return changed;
  // A clock that suits typing does not suit speaking, so the game's own default comes back.
  if (way === 'aloud' || was === 'aloud') changed = without(changed, ['answerSeconds']);
  return GAMES[kind].asks?.atNewWay?.(changed) ?? changed;
}
