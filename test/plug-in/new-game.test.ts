import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { startDatabase } from '../support/dynalite.ts';
import { coinToss } from './coin-toss.ts';

const LIST = '../../shared/games/list.ts';
const [HEADS, TAILS] = [0.1, 0.9];

/** Loads the product afresh, with one more entry in its list of games and no other change. */
async function productWith(game) {
  vi.resetModules();
  vi.doMock(LIST, async (original) => ({ GAME_LIST: [...(await original()).GAME_LIST, await game()] }));
  return import('../support/instance.ts');
}

let store;
beforeAll(async () => {
  store = await startDatabase();
});
afterAll(() => store.stop());

describe('a game that is only added to the list', () => {
  const clock = { now: 1_800_000_000_000 };
  const draws = [];
  let app;
  beforeAll(async () => {
    const { startInstance } = await productWith(async () => (await import('./coin-toss.ts')).coinToss);
    app = startInstance(store.connect(), { now: () => clock.now, random: () => draws.shift() ?? TAILS });
  });

  async function started(options = {}) {
    const room = await app.open('coin-toss', { players: ['Asha', 'Ben'], options });
    await app.act(room, 'host', 'start');
    return room;
  }

  it('is played to its end through the API, with sealed calls, a clock and pushed views', async () => {
    const room = await started();
    const pushed = await app.watch(room, 'host');
    const sealed = (await app.act(room, 'p1', 'toss', { side: 'tails' })).json;
    expect(sealed).toMatchObject({ replied: ['p1'], waitingFor: ['p2'], game: { kind: 'coin-toss', landed: [] } });
    await app.act(room, 'p2', 'toss', { side: 'heads' });
    clock.now += 11_000;
    const { players, winners, game } = await app.view(room);
    expect([players.map(({ score }) => score), winners, game.phase]).toEqual([[1, 0], ['p1'], 'over']);
    expect(pushed.at(-1).view.game).toEqual(game);
  });

  it('has the host’s controls and bots', async () => {
    const room = await app.open('coin-toss', { players: [], options: { tosses: 1 } });
    for (const action of ['add-bot', 'start', 'skip']) await app.act(room, 'host', action);
    expect((await app.act(room, 'host', 'undo')).json).toMatchObject({ status: 'playing', game: { landed: [] } });
    clock.now += 6000;
    expect((await app.view(room)).status).toBe('over');
  });

  it('has its options and moves checked, and refuses in its own words', async () => {
    await expect(app.open('coin-toss', { options: { tosses: 0 } })).rejects.toThrow(/options\.tosses/);
    const room = await started();
    expect((await app.act(room, 'p1', 'toss', { side: 'edge' })).json.code).toBe('invalid_request');
    expect((await app.act(room, 'p1', 'spin')).json.detail).toBe('Call the coin first.');
  });

  it('is in the OpenAPI document, and names the Lambda to warm', async () => {
    const { paths, components } = (await app.call('GET', '/openapi.json')).json;
    expect(paths['/rooms/{code}/toss'].post.summary).toBe('Call the coin');
    expect(components.schemas.CoinTossOptions.properties).toHaveProperty('tosses');
    expect(JSON.stringify(components.schemas.View)).toContain('"coin-toss"');
    const { code, tokens } = await started();
    const warmed = await app.call('GET', `/rooms/${code}/warm/rooms`, { token: tokens.host });
    expect(warmed.json.functions).toEqual(['draw-card']);
  });

  it('keeps the numbers that it has drawn when a look-up runs its decision again', async () => {
    const room = await started();
    await app.act(room, 'p1', 'toss', { side: 'heads' });
    draws.push(HEADS, TAILS);
    expect((await app.act(room, 'p2', 'toss', { side: 'heads' })).json.game.landed).toEqual(['heads']);
    expect(draws.splice(0)).toEqual([TAILS]);
  });
});

it.each([
  ["another game's action", { actions: { spin: coinToss.actions.toss } }, '"spin"'],
  ["the host's action", { actions: { skip: coinToss.actions.toss } }, '"skip"'],
  ["a route's name", { actions: { report: coinToss.actions.toss } }, '"report"'],
  ["a route's path", { actions: { players: coinToss.actions.toss } }, '"POST /rooms/{code}/players"'],
  ["another game's kind", { kind: 'wheel' }, '"wheel"'],
])('nothing starts if a game takes %s', async (_clash, change, name) => {
  await expect(productWith(() => ({ ...coinToss, ...change }))).rejects.toThrow(name);
});
