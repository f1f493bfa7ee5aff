import { parseArgs } from 'node:util';
import type { GameKind } from '../../shared/games/views.ts';
import type { Skill } from '../../shared/room/state/state.ts';
import { GAMES, isGame } from './games/registry.ts';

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
  if (!skill) throw new Error(`--bot takes easy, medium or hard, not "${text}".`);
  return skill;
}

/** The value is JSON where it can be, so that `spins=10` is a number and `ladder=uk` is text. */
function parseOption(pair: string): [string, unknown] {
  const [, key, value = ''] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
  if (!key) throw new Error(`--option takes KEY=VALUE, such as answerSeconds=30, not "${pair}".`);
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
  if (game !== undefined && !isGame(game)) {
    throw new Error(`There is no game "${game}". The games are ${Object.keys(GAMES).join(', ')}.`);
  }
  if (url !== undefined && !(/^https?:\/\//.test(url) && URL.canParse(url))) {
    throw new Error(`--url takes an address such as http://127.0.0.1:5500, not "${url}".`);
  }
  if (join === '') throw new Error("--join needs the room's code.");
  if (join && !url) throw new Error('--join needs --url, the address of the site that the room is on.');
  if (join && (pack || option.length > 0)) throw new Error("With --join, the room's host sets the pack and options.");
  if (join && bot.length > 0) throw new Error("With --join, the room's host adds the bots.");
  const gameOptions = Object.fromEntries(option.map(parseOption));
  const ownerKey = (url && env.PRIMETIME_OWNER_KEY?.trim()) || undefined;
  return { game, url: url && new URL(url).origin, join, pack, names, bots: bot.map(parseSkill), gameOptions, ownerKey };
}
