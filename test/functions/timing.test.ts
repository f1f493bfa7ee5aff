import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { Database } from '../../functions/store/table/database.ts';
import { range } from '../../shared/core/lists.ts';
import { startDatabase, TABLE_NAME } from '../support/dynalite.ts';
import { RecordingWatchers, startInstance } from '../support/instance.ts';
import { hall, outcome } from './audience-support.ts';

let store;
beforeAll(async () => {
  store = await startDatabase();
});
afterAll(() => store.stop());

const players = ['Asha', 'Ben', 'Chloé'];
const inClass = (options) => hall(store, { playAlongSeconds: 0, answering: 'everyone', ...options }, { players });
const scores = ({ players }) => players.map(({ score }) => score);

describe('a ballot', () => {
  it('takes a reply in one call, even on an instance that has not seen the others', async () => {
    const { room, ask, act, another, calls, view } = await inClass();
    const { key } = await ask();
    const { version } = await view();
    await another().act(room, 'p1', 'answer', { text: key });
    calls.length = 0;
    expect((await act('p2', 'pass')).json).toMatchObject({ version: version + 2, replied: ['p1', 'p2'] });
    expect(calls).toEqual(['UpdateItem']);
    expect(outcome(await another().act(room, 'p2', 'answer', { text: key }))).toBe('already_done');
  });

  it('takes a burst on one instance in a few writes, and only the first reply of a seat', async () => {
    const names = range(30).map((n) => `Pupil ${n}`);
    const { ask, act, calls, watch } = await hall(
      store,
      { playAlongSeconds: 0, answering: 'everyone' },
      { players: names },
    );
    const { key } = await ask();
    const screen = await watch('host');
    calls.length = 0;
    const replies = await Promise.all([...range(29), 0].map((n) => act(`p${n + 1}`, 'answer', { text: key })));
    expect(replies.map(outcome)).toEqual([...Array(29).fill(200), 'already_done']);
    expect(calls.filter((call) => call === 'UpdateItem').length).toBeLessThan(5);
    expect(screen.at(-1).view.waitingFor).toEqual(['p30']);
  });

  it("refuses a seat's second reply, though an instance that missed the first has cast it", async () => {
    const { room, ask, act, another } = await inClass();
    const { key } = await ask();
    const stale = another();
    await stale.view(room);
    await act('p1', 'pass');
    expect(outcome(await stale.act(room, 'p1', 'answer', { text: key }))).toBe('already_done');
    expect(scores((await act('host', 'skip')).json)).toEqual([0, 0, 0]);
  });

  it('keeps its replies through a pause and a join, and versions go on rising', async () => {
    const { room, ask, act, another, view } = await inClass();
    const { key } = await ask();
    const stale = another();
    const versions = [(await stale.view(room)).version];
    for (const move of [
      ['p1', 'answer', { text: key }],
      ['host', 'pause'],
      ['host', 'resume'],
      [null, 'players', { name: 'Dev' }],
      ['p2', 'pass'],
    ]) {
      await act(...move);
      versions.push((await view()).version);
    }
    expect(versions).toEqual(range(6).map((n) => versions[0] + n));
    expect(scores((await stale.act(room, 'p3', 'pass')).json)).toEqual([100, 0, 0, 0]);
  });

  it.each(['one instance', 'several'])('is undone by its last reply alone, over %s', async (spread) => {
    const { app, room, ask, act, another } = await inClass();
    const { key } = await ask();
    const instances = players.map(() => (spread === 'several' ? another() : app));
    for (const instance of instances) await instance.view(room);
    for (const [n, instance] of instances.entries()) await instance.act(room, `p${n + 1}`, 'answer', { text: key });
    expect((await act('host', 'undo')).json).toMatchObject({ replied: ['p1', 'p2'], waitingFor: ['p3'] });
    expect(scores((await act('p3', 'pass')).json)).toEqual([100, 100, 0]);
  });

  it('that was filled by an instance which then died is settled by the next look', async () => {
    const { app, room, ask, view, clock } = await inClass();
    const { key } = await ask();
    const { entry, head } = await app.load(room);
    for (const seat of ['p1', 'p2', 'p3']) {
      const reply = { seat, at: clock.now, value: { response: key, verdict: 'right' }, receipt: seat };
      await app.services.store.versions.cast(entry, head.version, reply);
    }
    expect(scores(await view())).toEqual([100, 100, 100]);
  });

  it('goes when its room is deleted, and takes no reply after that', async () => {
    const { app, room, ask, act, another } = await inClass();
    await ask();
    const stale = another();
    await stale.view(room);
    await act('p1', 'answer', { text: 'my own words' });
    const { entry } = await app.load(room);
    await app.call('DELETE', `/rooms/${room.code}`, { token: room.tokens.host });
    expect(outcome(await stale.act(room, 'p2', 'pass'))).toBe('not_found');
    expect(JSON.stringify(await store.connect().query(`room#${entry.id}`))).not.toMatch(/ballot|data/);
  });
});

describe('a race for the buzzer', () => {
  async function buzzed() {
    const scene = await inClass({ answering: 'buzzer' });
    const { key } = await scene.ask();
    const stale = scene.another();
    scene.clock.now = (await stale.view(scene.room)).game.buzzOpensAt + 100;
    await scene.act('p2', 'buzz');
    scene.clock.now += 301;
    return { ...scene, key, stale };
  }

  it('is over for a buzz that comes late to an instance that knows of no other', async () => {
    const { room, stale, view } = await buzzed();
    expect(outcome(await stale.act(room, 'p1', 'buzz', { reactionMs: 0 }))).toBe('stale_step');
    expect((await view()).turn).toBe('p2');
  });

  it('lets its winner answer without having looked', async () => {
    const { act, key, clock } = await buzzed();
    const arrivedAt = clock.now;
    clock.now += 20;
    expect(scores((await act('p2', 'answer', { text: key }, { arrivedAt })).json)).toEqual([0, 100, 0]);
  });
});

describe('after the big screen has woken the room', () => {
  it('an answer that was in time counts with those on the ballot, is pushed, and is in the report', async () => {
    const { app, room, ask, act, view, watch, another, clock } = await inClass({ answerSeconds: 5 });
    const { key } = await ask();
    const { deadline, step } = (await act('p1', 'answer', { text: key })).json;
    clock.now = deadline + 1200;
    const screen = await watch('p3');
    const send = () =>
      another().act(room, 'p2', 'answer', { text: key, step }, { arrivedAt: deadline - 300, key: 'k' });
    expect([outcome(await send()), outcome(await send())]).toEqual([200, 200]);
    expect([scores(await view()), scores(screen.at(-1).view)]).toEqual([
      [100, 100, 0],
      [100, 100, 0],
    ]);
    const { people } = (await app.call('GET', `/rooms/${room.code}/report`, { token: room.tokens.host })).json;
    expect(people.find(({ id }) => id === 'p2').answers).toMatchObject([{ response: key, right: true }]);
  });

  it("a member's answer counts if it arrived before the question's time was up, and not otherwise", async () => {
    const { ask, act, join, view, clock } = await hall(store);
    await Promise.all(['Sam', 'Kim', 'Lee'].map((name) => join(name)));
    const { key, say } = await ask();
    await act('p1', 'answer', { text: key });
    const { until } = (await view('Sam')).audience.open;
    clock.now = until + 1000;
    await view();
    expect(outcome(await say('Sam', key, { arrivedAt: until }))).toBe(200);
    expect(outcome(await say('Kim', key, { arrivedAt: until + 1 }))).toBe('wrong_phase');
    await ask(1);
    await act('host', 'skip');
    expect(outcome(await say('Lee', key, { arrivedAt: until }))).toBe(200);
    for (const name of ['Sam', 'Lee']) expect((await view(name)).audience.score).toBe(100);
  });
});

describe('a write that lands unheard', () => {
  async function unheard() {
    const client = store.client();
    const fault = { toLose: 0 };
    const lose = (next, context) => async (request) => {
      const isLost = /^(Put|Update)Item/.test(context.commandName) && fault.toLose-- > 0;
      const reply = await next(request).catch((error) => (isLost ? undefined : Promise.reject(error)));
      if (isLost) throw Object.assign(new Error('The reply was lost'), { name: 'TimeoutError' });
      return reply;
    };
    client.middlewareStack.add(lose, { step: 'deserialize', priority: 'high' });
    const app = startInstance(new Database(client, TABLE_NAME), { watchers: new RecordingWatchers() });
    const room = await app.open('high-low', { options: { mode: 'predict', answerSeconds: 0 } });
    await app.act(room, 'host', 'start');
    return { app, room, fault, screens: await Promise.all(['host', 'p3'].map((who) => app.watch(room, who))) };
  }

  it.each([
    ['a move', ['p1', 'draw-card', {}]],
    ['a join', [null, 'players', { name: 'Dev' }]],
  ])('is pushed when %s is sent again', async (_what, move) => {
    const { app, room, fault, screens } = await unheard();
    const send = () => app.act(room, ...move, { key: 'a key that is long enough' });
    fault.toLose = 100;
    expect((await send()).status).toBe(503);
    fault.toLose = 0;
    expect((await send()).status).toBeLessThan(300);
    const { version } = await app.view(room);
    expect(screens.map((sent) => sent.map(({ view }) => view.version))).toEqual([
      [version - 1, version],
      [version - 1, version],
    ]);
  });

  it('is taken as made when it was a sealed reply with no key', async () => {
    const { app, room, fault } = await unheard();
    await app.act(room, 'p1', 'draw-card');
    fault.toLose = 1;
    expect((await app.act(room, 'p2', 'call', { call: 'lower' })).json.replied).toEqual(['p2']);
  });
});
