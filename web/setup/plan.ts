import type { GameKind } from '../../shared/games/views.ts';
import type { Rules } from '../../shared/room/state/rules.ts';
import type { Answering, GameOptions, Setting } from '../games/manifest.ts';
import { GAMES } from '../games/registry.ts';
import { isForAll, withForAll } from './for-all.ts';
import { needsPhones, rulesIn, without, withRules } from './rules.ts';

export type Where = 'device' | 'phones' | 'both';

/** How a game is to be played. The server is told only the options. */
export interface Plan {
  kind: GameKind;
  setting: Setting;
  where: Where;
  options: GameOptions;
}

interface Usual {
  where: Where;
  /** The first of these that the game has. */
  ways: Answering[];
  /** Somebody stands at the front, and runs the show. */
  hosted: boolean;
}

const USUAL: Record<Setting, Usual> = {
  class: { where: 'phones', ways: ['everyone', 'turns'], hosted: true },
  whiteboard: { where: 'device', ways: ['aloud', 'turns'], hosted: true },
  family: { where: 'device', ways: ['turns', 'everyone'], hosted: false },
  pub: { where: 'phones', ways: ['everyone', 'turns'], hosted: true },
  alone: { where: 'device', ways: ['turns', 'everyone'], hosted: false },
};

/** A class that must take turns would wait too long for them one by one. */
const CLASS_TEAMS = 4;

export function settingsOf(kind: GameKind): Setting[] {
  return (Object.keys(USUAL) as Setting[]).filter((setting) => setting in GAMES[kind].settings);
}

export function isHosted(setting: Setting): boolean {
  return USUAL[setting].hosted;
}

/** The rules that suit a setting, of those that the game has. */
export function usualRules({ kind, setting, where }: Omit<Plan, 'options'>): Partial<Rules> {
  const { asks } = GAMES[kind];
  if (!asks) return {};
  // Around one screen nobody can answer in secret, so a family that cannot take turns calls out.
  const wanted: Answering[] = setting === 'family' && where === 'device' ? ['turns', 'aloud'] : USUAL[setting].ways;
  const answering = [...wanted, ...asks.ways].find((way) => asks.ways.includes(way));
  const hosted = isHosted(setting) || answering === 'aloud';
  const pace = asks.paces?.find((one) => (one === 'host') === hosted);
  return {
    ...(answering && { answering }),
    ...(pace && { pace, showStandings: setting === 'class' }),
    penalties: answering === 'turns',
    teams: setting === 'class' && answering === 'turns' ? CLASS_TEAMS : 0,
    judging: 'auto',
    playAlongSeconds: 0,
  };
}

/** A setting's defaults. Of the `options`, it keeps those on which no setting has a view, such as the time limit. */
export function planFor(
  kind: GameKind,
  setting: Setting,
  options: GameOptions = {},
  where: Where = USUAL[setting].where,
): Plan {
  const { settings, local } = GAMES[kind];
  const kept = without({ ...local?.(options), ...options }, Object.values(settings).flatMap(Object.keys));
  const ruled = withRules(kind, kept, usualRules({ kind, setting, where }));
  return forFamily({ kind, setting, where, options: { ...ruled, ...settings[setting] } }, where !== 'device');
}

/** A family's game with everybody in every question, or by the classic rules. The other settings have their own ways. */
export function forFamily(plan: Plan, isWanted: boolean): Plan {
  return plan.setting === 'family' ? { ...plan, options: withForAll(plan.kind, plan.options, isWanted) } : plan;
}

/** Whether everybody has a part in every question, where that is a family's choice to make. */
export function familyChoice({ kind, setting, where, options }: Plan): boolean | undefined {
  return setting === 'family' && where !== 'device' ? isForAll(kind, options) : undefined;
}

/** The setting that options are nearest to, where none is known. */
export function settingLike(kind: GameKind, options: GameOptions, where: Where): Setting {
  const { answering, teams, pace } = rulesIn(options);
  const likeAClass =
    where !== 'device' && pace !== 'auto' && ((answering === 'everyone' && pace === 'host') || teams > 0);
  if (answering === 'aloud') return 'whiteboard';
  return likeAClass && 'class' in GAMES[kind].settings ? 'class' : 'family';
}

/** Moves the players. The way of answering follows them, unless the host chose it and it still works. */
export function withWhere(plan: Plan, where: Where): Plan {
  const moved = { ...plan, where };
  const { answering } = rulesIn(plan.options);
  const [was, usual] = [usualRules(plan), usualRules(moved)];
  const follows = answering === 'aloud' || (answering === was.answering && answering !== usual.answering);
  const followed = follows ? { ...moved, options: withRules(plan.kind, plan.options, usual) } : moved;
  const [hadPhones, hasPhones] = [plan.where !== 'device', where !== 'device'];
  const isBuzzed = answering === 'buzzer';
  return hadPhones === hasPhones || isBuzzed ? followed : forFamily(followed, hasPhones);
}

/**
 * Changes some rules. The players move to phones if the rules have come to need them, and back if they are to speak.
 * Somebody who plays alone or against bots needs no phone, and would lose the bots by moving.
 */
export function withPlanRules(plan: Plan, rules: Partial<Rules>, hasBots = false): Plan {
  const options = withRules(plan.kind, plan.options, rules);
  if (rules.answering === 'aloud') return { ...plan, where: 'device', options };
  const moves = plan.where === 'device' && plan.setting !== 'alone' && !hasBots && !needsPhones(rulesIn(plan.options));
  return { ...plan, where: moves && needsPhones(rulesIn(options)) ? 'phones' : plan.where, options };
}

/** Whether anybody has a reason to join from a phone, as a player or in the audience. */
export function invitesPhones({ setting, options }: Plan): boolean {
  const { answering, playAlongSeconds } = rulesIn(options);
  return playAlongSeconds > 0 || (setting !== 'whiteboard' && answering !== 'aloud');
}
