import type { GameKind } from '../../shared/games/views.ts';
import type { Answering, GameOptions } from '../games/manifest.ts';
import { findGame } from '../games/registry.ts';

/** The options that every quiz game has. */
export interface ClassRules {
  answering: Answering;
  penalties: boolean;
  teams: number;
  judging: 'auto' | 'host';
  playAlongSeconds: number;
}

export interface Preset {
  name: string;
  rules: ClassRules;
}

const CLASSIC: ClassRules = { answering: 'turns', penalties: true, teams: 0, judging: 'auto', playAlongSeconds: 0 };
const WHOLE_CLASS: ClassRules = { ...CLASSIC, answering: 'everyone', penalties: false };

/** None for a game that is not a quiz. */
export function waysOf(kind: string): Answering[] {
  return findGame(kind)?.quiz?.ways ?? [];
}

export function presetsFor(kind: GameKind): Preset[] {
  const ways = waysOf(kind);
  return [
    { name: 'Classic', rules: CLASSIC },
    { name: 'Buzzers', rules: { ...CLASSIC, answering: 'buzzer' as const } },
    { name: 'Whole class', rules: WHOLE_CLASS },
    { name: 'Teams', rules: { ...(ways.includes('everyone') ? WHOLE_CLASS : CLASSIC), teams: 4 } },
    { name: 'Big event', rules: { ...CLASSIC, playAlongSeconds: 15 } },
  ].filter(({ rules }) => ways.includes(rules.answering));
}

export function rulesIn(options: GameOptions): ClassRules {
  const { answering, penalties, teams, judging, playAlongSeconds } = { ...CLASSIC, ...options };
  return { answering, penalties, teams, judging, playAlongSeconds };
}

/** The preset that these rules are a variation of. */
export function presetName({ answering, teams, playAlongSeconds }: ClassRules): string {
  if (playAlongSeconds > 0) return 'Big event';
  if (teams > 0) return 'Teams';
  return { turns: 'Classic', buzzer: 'Buzzers', everyone: 'Whole class' }[answering];
}

export function withRules(kind: GameKind, options: GameOptions, rules: Partial<ClassRules>): GameOptions {
  const changed = { ...options, ...rules };
  const newWay = rulesIn(changed).answering !== rulesIn(options).answering;
  return (newWay && findGame(kind)?.quiz?.atNewWay?.(changed)) || changed;
}

export function needsPhones({ answering, playAlongSeconds }: ClassRules): boolean {
  return answering !== 'turns' || playAlongSeconds > 0;
}

export function describe({ answering, penalties, teams, judging, playAlongSeconds }: ClassRules): string {
  const ways = {
    turns: teams > 0 ? 'They take turns.' : 'Players take turns.',
    buzzer: 'The quickest to buzz answers.',
    everyone: 'Everyone answers.',
  };
  return [
    teams > 0 && `${teams} teams.`,
    ways[answering],
    !penalties && 'Mistakes are free.',
    playAlongSeconds > 0 && 'An audience plays along.',
    judging === 'host' && 'You judge.',
  ]
    .filter(Boolean)
    .join(' ');
}
