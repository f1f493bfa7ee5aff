import { afterAll, expect, it, vi } from 'vitest';
import { WARM_ROUTES } from '../../shared/api/routes/warm.ts';
import { startDatabase } from '../support/dynalite.ts';
import { RecordingWatchers, startInstance } from '../support/instance.ts';

const database = await startDatabase();
afterAll(() => database.stop());

const warm = (instance, room, who, name = 'rooms') =>
  instance.call('GET', `/rooms/${room.code}/warm/${name}`, { token: room.tokens[who] });

it.each([
  ['wheel', ['answer', 'spin', 'wager']],
  ['jeopardy', ['answer', 'spin', 'wager']],
  ['millionaire', ['answer']],
  ['high-low', ['draw-card']],
  ['twenty-questions', ['answer', 'tree-guess']],
])('names the functions that %s uses', async (game, functions) => {
  const instance = startInstance(database.connect());
  const { json } = await instance.call('POST', '/rooms', { body: { game } });
  const reply = await warm(instance, { code: json.code, tokens: { host: json.hostToken } }, 'host');
  expect(reply.json.functions.sort()).toEqual(functions);
});

it('is for the host alone', async () => {
  const watchers = Object.assign(new RecordingWatchers(), { connect: vi.fn() });
  const instance = startInstance(database.connect(), { watchers });
  const room = await instance.open('wheel');
  const seat = Object.keys(room.tokens)[1];
  for (const { lambda } of Object.values(WARM_ROUTES)) {
    expect((await warm(instance, room, 'nobody', lambda)).status).toBe(401);
    expect((await warm(instance, room, seat, lambda)).status).toBe(403);
  }
  expect(watchers.connect).not.toHaveBeenCalled();
});

it('applies no time-out that is due', async () => {
  let now = 1_800_000_000_000;
  const instance = startInstance(database.connect(), { now: () => now });
  const room = await instance.open('jeopardy');
  const { turn } = (await instance.act(room, 'host', 'start')).json;
  const { version } = (await instance.act(room, turn, 'choose', { category: 0, card: 0 })).json;
  const screen = await instance.watch(room, 'host');
  now += 600_000;
  expect((await warm(instance, room, 'host', 'answer')).status).toBe(200);
  expect(screen.map(({ view }) => view.version)).toEqual([version]);
  expect((await instance.view(room, 'host')).version).toBeGreaterThan(version);
});
