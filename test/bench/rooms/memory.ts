import assert from 'node:assert';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import pMap from 'p-map';
import { Database } from '../../../functions/store/table/database.ts';
import { range } from '../../../shared/core/lists.ts';
import { TABLE_NAME } from '../../support/dynalite.ts';
import { startInstance } from '../../support/instance.ts';
import { answerTo } from '../../support/packs.ts';
import { printTable } from '../table.ts';

const BATCH = 500;
/** The largest cache holds this many rooms, so the heap is judged over the same number after it has filled. */
const CACHED_ROOMS = 1000;
const MOST_BYTES_A_GAME = 1000;

/** A game of Millionaire with a pack of its own, lost at the first question. */
async function playShortGame(instance) {
  const room = await instance.open('millionaire', { players: ['Asha'] });
  await instance.watch(room, 'host');
  const { question } = (await instance.act(room, 'host', 'start')).json.game;
  const { letter } = question.choices.find(({ text }) => text !== answerTo(question));
  const { json } = await instance.act(room, 'p1', 'answer', { choice: letter }, { key: randomUUID() });
  assert.equal(json.status, 'over');
}

/** One collection leaves a few megabytes that wait on finalisers or on old code being dropped. */
async function settledHeap() {
  for (let pass = 0; pass < 8; pass++) {
    globalThis.gc();
    await sleep(50);
  }
  return process.memoryUsage().heapUsed;
}

export async function memory(client) {
  const instance = startInstance(new Database(client, TABLE_NAME), { log: () => {} });
  const { watchers } = instance.services;
  const heaps = new Map();
  for (let games = 0; games <= 2 * CACHED_ROOMS; games += BATCH) {
    if (games > 0) await pMap(range(BATCH), () => playShortGame(instance), { concurrency: 10 });
    // The test's sockets keep all that they are sent.
    watchers.rooms.clear();
    watchers.sent.clear();
    heaps.set(games, await settledHeap());
  }
  printTable([...heaps].map(([games, bytes]) => ({ 'Finished games': games, Heap: `${(bytes / 1e6).toFixed(1)} MB` })));
  const growth = (heaps.get(2 * CACHED_ROOMS) - heaps.get(CACHED_ROOMS)) / CACHED_ROOMS;
  assert(growth < MOST_BYTES_A_GAME, `The heap grew by ${growth} bytes a game.`);
}
