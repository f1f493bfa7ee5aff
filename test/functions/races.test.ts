import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { Database } from '../../functions/store/table/database.ts';
import { range } from '../../shared/core/lists.ts';
import { startDatabase, TABLE_NAME } from '../support/dynalite.ts';
import { startInstance } from '../support/instance.ts';

let store;
let one;
let two;
beforeAll(async () => {
  store = await startDatabase();
  [one, two] = [startInstance(store.connect()), startInstance(store.connect())];
});
afterAll(() => store.stop());

async function started(instance = one) {
  const room = await instance.open('wheel');
  return { room, view: (await instance.act(room, 'host', 'start')).json };
}
const statuses = (replies) => replies.map(({ status }) => status).sort();

/** An instance whose next writes are made, and then lose their replies. */
function losingReplies() {
  const client = store.client();
  const fault = { toLose: 0 };
  const lose = (next, context) => async (request) => {
    const reply = await next(request);
    if (!/^(Put|Update)Item/.test(context.commandName) || fault.toLose-- <= 0) return reply;
    throw Object.assign(new Error('The reply was lost'), { name: 'TimeoutError' });
  };
  client.middlewareStack.add(lose, { step: 'deserialize', priority: 'high' });
  return { fault, instance: startInstance(new Database(client, TABLE_NAME)) };
}

describe('a burst of sealed replies', () => {
  async function askClass(instance) {
    const players = range(40).map((n) => `Pupil ${n}`);
    const options = { answering: 'everyone', dailyDoubles: 'off', answerSeconds: 0 };
    const room = await instance.open('jeopardy', { players, options });
    await instance.act(room, 'host', 'start');
    const { json: view } = await instance.act(room, 'p1', 'choose', { category: 0, card: 0 });
    const pass = (by, seat) => by.act(room, `p${seat + 1}`, 'pass', { step: view.step }, { key: `key ${seat}` });
    return { room, view, pass };
  }

  it('raises the version for each, and stores each reply and its key once', async () => {
    const { room, view, pass } = await askClass(one);
    const seats = [...range(39), 3, 38];
    expect(statuses(await Promise.all(seats.map((seat) => pass(one, seat))))).toEqual(seats.map(() => 200));
    const stored = await two.view(room);
    expect(stored.waitingFor).toEqual(['p40']);
    expect(stored.version - view.version).toBe(39);
    await pass(two, 39);
    expect(statuses(await Promise.all(seats.map((seat) => pass(two, seat))))).toEqual(seats.map(() => 200));
    expect((await one.view(room)).game.last.results).toHaveLength(40);
  });

  it('loses nothing to a race with another instance, or to a lost reply', async () => {
    const { fault, instance } = losingReplies();
    const { room, pass } = await askClass(instance);
    await pass(two, 0);
    fault.toLose = 2;
    const replies = await Promise.all(range(39).map((seat) => pass(seat % 5 ? instance : two, seat + 1)));
    expect(statuses(replies)).toEqual(range(39).map(() => 200));
    expect((await one.view(room)).game.last.results.map(({ verdict }) => verdict)).toEqual(range(40).map(() => 'pass'));
  });
});

describe('two instances over one table', () => {
  it('count exactly one of many racing spins', async () => {
    const { room, view } = await started();
    const replies = await Promise.all(
      range(10).map((n) => (n % 2 ? one : two).act(room, 'p1', 'spin', { step: view.step })),
    );
    expect(statuses(replies)).toEqual([200, ...Array(9).fill(409)]);
    expect((await two.view(room)).game.spinsLeft).toBe(49);
  });

  it('seat everybody who joins at once, up to forty', async () => {
    const room = await one.open('wheel', { players: [] });
    const replies = await Promise.all(
      range(42).map((n) => (n % 2 ? one : two).act(room, null, 'players', { name: `Pupil ${n}` })),
    );
    expect(statuses(replies)).toEqual([...Array(40).fill(201), 409, 409]);
    expect(new Set(replies.flatMap(({ json }) => json.id ?? [])).size).toBe(40);
  });

  it('never refuse or show from a stale cache', async () => {
    const { room } = await started();
    await two.act(room, 'host', 'skip');
    expect((await one.act(room, 'p2', 'spin')).status).toBe(200);
    expect((await two.view(room)).game.spinsLeft).toBe(49);
  });

  it('play a key once, however many moves later it comes again', async () => {
    const { room } = await started();
    await Promise.all([one, two].map((instance) => instance.act(room, 'host', 'skip', {}, { key: 'first' })));
    expect((await one.view(room)).turn).toBe('p2');
    for (const n of range(70)) await one.act(room, 'host', 'skip', {}, { key: `later ${n}` });
    const { version } = await one.view(room);
    for (const instance of [one, two, startInstance(store.connect())]) {
      for (const key of ['first', 'later 40', 'later 69']) {
        expect((await instance.act(room, 'host', 'skip', {}, { key })).json.version).toBe(version);
      }
      expect((await instance.act(room, 'host', 'end', {}, { key: 'first' })).json.code).toBe('conflict');
    }
  });

  it('know a later key after two requests have read the same page of receipts at once', async () => {
    const { room } = await started();
    const skips = async (from) => {
      for (const n of range(40)) await one.act(room, 'host', 'skip', {}, { key: `skip ${from + n}` });
    };
    await skips(0);
    const { entry, head } = await two.load(room);
    await Promise.all(
      range(2).map(() => two.services.store.receipts.find(entry, head.version.receipts, [], 'unknown')),
    );
    await skips(40);
    const { version } = await two.view(room);
    expect((await two.act(room, 'host', 'skip', {}, { key: 'skip 45' })).json.version).toBe(version);
  });

  it('keep keys apart by token', async () => {
    const { room } = await started();
    await one.act(room, 'host', 'skip', {}, { key: 'same' });
    expect((await two.act(room, 'p2', 'spin', {}, { key: 'same' })).json.game.spinsLeft).toBe(49);
  });

  it('give a join that is sent twice one seat', async () => {
    const room = await one.open('wheel', { players: [] });
    const join = (instance) => instance.act(room, null, 'players', { name: 'Zoë' }, { key: 'sixteen-characters' });
    const [first, second] = await Promise.all([join(one), join(two)]);
    expect(second.json).toEqual(first.json);
    expect((await one.view(room)).players).toHaveLength(1);
  });
});

describe('a write whose reply is lost', () => {
  it('is recognised when the SDK sends it again', async () => {
    const { fault, instance } = losingReplies();
    const { room, view } = await started(instance);
    fault.toLose = 1;
    expect((await instance.act(room, 'host', 'skip')).json).toMatchObject({ version: view.version + 1, turn: 'p2' });
    expect(fault.toLose).toBeLessThan(0);
  });

  it("is busy when every reply is lost, and the client's key then plays it once", async () => {
    const { fault, instance } = losingReplies();
    const { room, view } = await started(instance);
    fault.toLose = 100;
    const failed = await instance.act(room, 'host', 'skip', {}, { key: 'k' });
    expect([failed.status, failed.headers.get('retry-after')]).toEqual([503, '1']);
    fault.toLose = 0;
    expect((await instance.act(room, 'host', 'skip', {}, { key: 'k' })).json.version).toBe(view.version + 1);
  });
});
