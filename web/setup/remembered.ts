import type { GameKind, View } from '../../shared/games/views.ts';
import { isAloud } from '../../shared/room/state/rules.ts';
import type { Skill } from '../../shared/room/state/state.ts';
import type { GameOptions, Setting } from '../games/manifest.ts';
import { GAMES } from '../games/registry.ts';
import { hostPass } from '../room/connection/passes.ts';
import { deviceStore, tabStore } from '../storage.ts';
import { keepSetUp, setUpOf } from './as-set-up.ts';
import { asksEveryPupil } from './class-plan.ts';
import { isHosted, type Plan, planFor, settingLike, type Where } from './plan.ts';
import { needsPhones, rulesIn, without } from './rules.ts';

export interface Bots {
  count: number;
  skill: Skill;
}

/** The teams of a class with no devices. A name is kept while there are too few teams to show it. */
export interface Teams {
  count: number;
  names: string[];
}

/** Who sits at this device. */
export interface Company {
  bots: Bots;
  teams: Teams;
}

/** Earlier releases stored only `where` and `bots`. */
type Seating = Partial<Company & Pick<Plan, 'setting' | 'where'>>;

function seatingOf(kind: GameKind): Seating {
  return deviceStore.read<Seating>(`seating.${kind}`) ?? {};
}

export function lastCompany(kind: GameKind): Company {
  const { bots = { count: 0, skill: 'medium' }, teams = { count: 4, names: [] } } = seatingOf(kind);
  return { bots, teams };
}

/** A teacher or a quizmaster who tries another game most likely has the same people in front of them. */
function firstSetting(kind: GameKind): Setting {
  const { settings } = GAMES[kind];
  const latest = deviceStore.read<Setting>('setting');
  return latest && isHosted(latest) && latest in settings ? latest : 'family';
}

export function lastPlan(kind: GameKind): Plan {
  const options = deviceStore.read<GameOptions>(`options.${kind}`);
  if (!options) return planFor(kind, firstSetting(kind));
  const { setting, where = needsPhones(rulesIn(options)) ? 'phones' : 'device' } = seatingOf(kind);
  return {
    kind,
    setting: setting ?? settingLike(kind, options, where),
    where,
    options: { ...GAMES[kind].local?.(options), ...options },
  };
}

/** A set-up form as it stands, which the tab keeps through a reload. */
export interface Unfinished {
  plan: Plan;
  company: Company;
  names: string[] | undefined;
  classId?: string | undefined;
}

export function unfinished(kind: GameKind): Unfinished | undefined {
  return tabStore.read<Unfinished>(`unfinished.${kind}`);
}

export function keepUnfinished(kind: GameKind, form: Unfinished | undefined): void {
  tabStore.write(`unfinished.${kind}`, form);
}

/** What is asked of a pack depends on the pack, which is not remembered. */
export function lastingOptions({ kind, options }: Plan): GameOptions {
  return without(options, ['offerDecoys', ...Object.keys(GAMES[kind].asks?.sample ?? {})]);
}

export function noteSetUp({ kind, setting, where, options }: Plan, code: string): void {
  keepSetUp(code, { kind, setting, where, answering: rulesIn(options).answering });
}

/** The latest game that was set up here for every pupil of a class to answer. */
export function lastClassPlan(): Plan | undefined {
  return deviceStore.read<Plan>('class-plan');
}

export function remember(plan: Plan, code: string, company?: Company): void {
  const { kind, setting, where } = plan;
  deviceStore.write(`options.${kind}`, lastingOptions(plan));
  deviceStore.write(`seating.${kind}`, { ...seatingOf(kind), ...company, setting, where } satisfies Seating);
  deviceStore.write('setting', setting);
  if (asksEveryPupil(plan)) deviceStore.write('class-plan', { ...plan, options: lastingOptions(plan) });
  noteSetUp(plan, code);
}

type Room = Pick<View, 'code' | 'setup' | 'players' | 'lineUp'>;

/** Whether this browser can move for every person in the room. */
export function holdsEverySeat({ code, players }: Room): boolean {
  const held = hostPass(code)?.seats.length ?? 0;
  return held >= players.filter(({ bot }) => !bot).length;
}

function whereIn(room: Room): Where {
  return isAloud(room) || (room.players.some(({ bot }) => !bot) && holdsEverySeat(room)) ? 'device' : 'phones';
}

/** The plan of a room's game: as this tab set it up or, if it did not, as it looks. */
export function roomPlan(room: Room): Plan {
  // A tie-break is no way to play the next game.
  const options = without(room.setup.options, ['tieBreakFor']);
  const kind = room.setup.game as GameKind;
  if (room.lineUp) return { kind, setting: 'family', where: 'phones', options };
  const known = setUpOf(room.code);
  if (known?.kind === kind && known.answering === rulesIn(options).answering) {
    return { kind, setting: known.setting, where: known.where, options };
  }
  const where = whereIn(room);
  return { kind, setting: settingLike(kind, options, where), where, options };
}
