import { parseArgs } from 'node:util';
import type { GameKind } from '../../shared/games/views.ts';
import words from '../../shared/messages/en/terminal/play.ts';
import { listOf } from '../../shared/messages/lists.ts';
import type { Skill } from '../../shared/room/state/state.ts';
import { GAME_KINDS, isGame } from './games/registry.ts';

export interface PlayOptions {
  game?: GameKind | undefined;
  url?: string | undefined;
  join?: string | undefined;
  pack?: string | undefined;
  ownerKey?: string | undefined;
  names: string[];
  bots: Skill[];
  gameOptions: Record<string, unknown>;
}

const FLAGS = {
  url: { type: 'string' },
  join: { type: 'string' },
  pack: { type: 'string' },
  name: { type: 'string', multiple: true },
  bot: { type: 'string', multiple: true },
  option: { type: 'string', multiple: true },
} as const;

const SKILLS: Skill[] = ['easy', 'medium', 'hard'];

function parseSkill(text: string): Skill {
  const skill = SKILLS.find((one) => one === text);
  if (!skill) throw new Error(words.badSkill({ skill: text }));
  return skill;
}

/** The value is JSON where it can be, so that `spins=10` is a number and `ladder=uk` is text. */
function parseOption(pair: string): [string, unknown] {
  const [, key, value = ''] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
  if (!key) throw new Error(words.badOption({ option: pair }));
  try {
    return [key, JSON.parse(value)];
  } catch {
    return [key, value];
  }
}

export function parsePlayOptions(args: string[], env: NodeJS.ProcessEnv): PlayOptions {
  const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  const { url, join, pack, name: names = [], bot = [], option = [] } = values;
  const game = positionals.length > 0 ? positionals.join(' ') : undefined;
  if (game !== undefined && !isGame(game)) throw new Error(words.noSuchGame({ game, games: listOf(GAME_KINDS) }));
  if (url !== undefined && !(/^https?:\/\//.test(url) && URL.canParse(url))) throw new Error(words.badUrl({ url }));
  if (join === '') throw new Error(words.joinNeedsCode());
  if (join && !url) throw new Error(words.joinNeedsUrl());
  if (join && (pack || option.length > 0)) throw new Error(words.hostSetsOptions());
  if (join && bot.length > 0) throw new Error(words.hostAddsBots());
  const gameOptions = Object.fromEntries(option.map(parseOption));
  const ownerKey = (url && env.PRIMETIME_OWNER_KEY?.trim()) || undefined;
  return { game, url: url && new URL(url).origin, join, pack, names, bots: bot.map(parseSkill), gameOptions, ownerKey };
}
