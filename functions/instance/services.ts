import { randomInt } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { Leaderboards } from '../audience/leaderboards.ts';
import { Rooms } from '../play/rooms.ts';
import { Admission } from '../push/admission.ts';
import { Pusher } from '../push/pusher.ts';
import { type Platform, type Runtime, runInPlace } from '../runtime/runtime.ts';
import { createStore } from '../store/store.ts';

/** One running instance of the functions, with its caches. */
export type Services = Runtime & { rooms: Rooms; pusher: Pusher; leaderboards: Leaderboards; admission: Admission };

function secureRandom(): number {
  return randomInt(2 ** 47) / 2 ** 47;
}

export function createServices(platform: Platform): Services {
  const { now = Date.now, random = secureRandom, sleep = setTimeout, runJob = runInPlace } = platform;
  const runtime = { ...platform, now, random, sleep, runJob, store: createStore(platform.database) };
  const pusher = new Pusher(runtime);
  return {
    ...runtime,
    pusher,
    rooms: new Rooms(runtime, pusher),
    leaderboards: new Leaderboards(runtime),
    admission: new Admission(runtime),
  };
}
