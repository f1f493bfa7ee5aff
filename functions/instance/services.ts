import { randomInt } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import type { Random } from '../../shared/core/random.ts';
import { Leaderboards } from '../audience/leaderboards.ts';
import { Rooms } from '../play/rooms.ts';
import { Pusher } from '../push/pusher.ts';
import type { MediaStore } from '../runtime/media.ts';
import type { Watchers } from '../runtime/watchers.ts';
import { createStore, type Store } from '../store/store.ts';
import type { Database } from '../store/table/database.ts';

export interface Settings {
  /** SHA-256 of the owner key, in hex. */
  ownerKeyHash: string;
  rooms: 'anyone' | 'owner';
  socketUrl: string;
  /** Where other devices reach the site. Set on a laptop, whose own browser knows it only as localhost. */
  siteUrl?: string | undefined;
}

/** What the functions need from where they run: AWS, a laptop or a test. */
export interface Platform {
  database: Database;
  watchers: Watchers;
  settings: Settings;
  /** Only the function that takes uploads has it. */
  media?: MediaStore;
  /** Has a room's audience pushed to from elsewhere. Without it, this process does so after its reply. */
  delegateAudiencePush?: ((code: string) => Promise<void>) | undefined;
  log: (line: Record<string, unknown>) => void;
  now?: () => number;
  random?: Random;
  sleep?: (ms: number) => Promise<void>;
}

export type Runtime = Platform & Required<Pick<Platform, 'now' | 'random' | 'sleep'>> & { store: Store };

/** One running instance of the functions, with its caches. */
export type Services = Runtime & { rooms: Rooms; pusher: Pusher; leaderboards: Leaderboards };

function secureRandom(): number {
  return randomInt(2 ** 47) / 2 ** 47;
}

export function createServices(platform: Platform): Services {
  const { now = Date.now, random = secureRandom, sleep = setTimeout } = platform;
  const runtime = { ...platform, now, random, sleep, store: createStore(platform.database) };
  const pusher = new Pusher(runtime);
  return { ...runtime, pusher, rooms: new Rooms(runtime, pusher), leaderboards: new Leaderboards(runtime) };
}
