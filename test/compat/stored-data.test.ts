import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startDatabase } from '../support/dynalite.ts';
import { OWNER_KEY, startInstance } from '../support/instance.ts';
import { seeded } from '../support/random.ts';
import { nextMove } from './data-set.ts';
import { loadItems } from './items.ts';
import { RELEASES, recorded } from './releases.ts';

const MOVES = 6;

// In order: the later tests move the rooms on.
describe.each(RELEASES)('the data of %s', (release) => {
  const { rooms, keyed, reads, pack, tree, now: recordedAt } = JSON.parse(recorded(release, 'played.json'));
  let now = recordedAt;
  let store;
  let app;
  beforeAll(async () => {
    store = await startDatabase();
    await loadItems(store, recorded(release, 'items.jsonl'));
    app = startInstance(store.connect(), { now: () => now, random: seeded(2) });
  });
  afterAll(async () => {
    await app.services.pusher.audience.finish();
    await store.stop();
  });

  async function expectAsRecorded() {
    for (const { reply, ...read } of reads) {
      // A host keeps every action, and may have gained some.
      const actions = reply.you?.role === 'host' && { actions: expect.arrayContaining(reply.actions) };
      expect((await app.call('GET', read.path, read)).json, read.path).toMatchObject({ ...reply, ...actions });
    }
  }

  test('reads as it did', expectAsRecorded);

  test('still knows every key, so a repeated move changes nothing', async () => {
    expect(recorded(release, 'items.jsonl')).toContain('"receipts#');
    for (const move of keyed) expect((await app.call('POST', move.path, move)).status, move.path).toBeLessThan(300);
    await expectAsRecorded();
  });

  test('takes a step back into an old version', async () => {
    expect((await app.act(rooms['a finished game'], 'host', 'undo')).json.status).toBe('playing');
  });

  test.each(['wheel', 'jeopardy', 'millionaire', 'high-low', 'twenty-questions'])('plays on at %s', async (game) => {
    const [room, random] = [rooms[game], seeded(3)];
    let view = await app.view(room);
    expect(view.status).toBe('playing');
    for (let moves = 0; moves < MOVES && view.status === 'playing'; moves++) {
      const { seat, action, body } = nextMove(view, random);
      expect((await app.act(room, seat, action, body)).json.version).toBeGreaterThan(view.version);
      now += 10;
      view = await app.view(room);
    }
    if (view.status === 'playing') await app.act(room, 'host', 'end');
    expect((await app.view(room)).status).toBe('over');
  });

  test('opens new rooms on its pack and its tree', async () => {
    await app.open('jeopardy', { pack });
    const room = await app.open('twenty-questions', { options: { tree }, players: ['Asha'], token: OWNER_KEY });
    await app.act(room, 'host', 'start');
    const { bytes } = await app.act(room, 'p1', 'tree-guess', { reply: 'no' });
    expect(bytes.toString()).toContain('Is it alive?');
  });
});
