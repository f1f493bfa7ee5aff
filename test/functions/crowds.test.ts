import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { intakeOf } from '../../functions/store/rooms/intake.ts';
import { range } from '../../shared/core/lists.ts';
import { startDatabase } from '../support/dynalite.ts';
import { hall, outcome } from './audience-support.ts';

let store;
beforeAll(async () => {
  store = await startDatabase();
});
afterAll(() => store.stop());

const names = (count) => range(count).map((n) => `Fan ${100 + n}`);

async function costs(size) {
  const { join, act, ask, view, summary, calls } = await hall(store, {}, { delegateAudiencePush: async () => {} });
  const during = async (work) => {
    calls.length = 0;
    await work();
    return [...calls];
  };
  const { key, say } = await ask();
  const { version } = await view();
  await Promise.all(names(size).map((name) => join(name).then(() => say(name, key))));
  const joining = await during(() => join('Sam'));
  const answering = await during(() => say('Sam', key));
  expect((await view()).version).toBe(version);
  const revealing = await during(() => act('host', 'skip'));
  expect((await summary()).last.right).toBe(size + 1);
  const viewing = await during(() => view('Sam'));
  return { joining, answering, revealing, viewing, bytes: JSON.stringify(await view('Sam')).length };
}

describe('a crowd', () => {
  it("costs the same for each member whatever its size, and leaves the room's record alone", async () => {
    const small = await costs(11);
    expect(small).toMatchObject({
      answering: ['Query', 'UpdateItem'],
      revealing: ['PutItem'],
      viewing: ['Query', 'GetItem', 'GetItem'],
    });
    expect(await costs(24)).toEqual(small);
  });

  it('is counted again for an answer that landed just after the reveal', async () => {
    const { app, room, join, act, ask, summary, clock } = await hall(store);
    const { id: question, key } = await ask();
    const { audience } = app.services.store;
    const intake = intakeOf(await app.load(room));
    const member = await audience.find(intake, (await join('Sam')).json.id);
    await act('host', 'skip');
    expect((await summary()).leaders).toEqual([]);
    await audience.answer(intake, member, question, { response: key, right: true, by: 'slow' });
    clock.now += 2000;
    expect((await summary()).leaders).toMatchObject([{ name: 'Sam', score: 100 }]);
  });

  it('of forty seats, answering at once on four instances, is all counted', async () => {
    const { room, ask, view, another } = await hall(store, { answering: 'everyone' }, { players: names(40) });
    const { key } = await ask();
    const instances = range(4).map(another);
    const replies = await Promise.all(
      range(40).map((n) => instances[n % 4].act(room, `p${n + 1}`, 'answer', { text: key })),
    );
    expect(replies.map(outcome)).toEqual(Array(40).fill(200));
    expect((await view()).players.map(({ score }) => score)).toEqual(Array(40).fill(100));
  });
});

describe('pushes to the audience', () => {
  it('come with news alone', async () => {
    const { join, act, ask, watch } = await hall(store, { answering: 'everyone' }, { players: ['Asha', 'Ben'] });
    const { id } = (await join('Sam')).json;
    const inbox = await watch('Sam');
    const { key, say } = await ask();
    expect(inbox.splice(0).map(({ view }) => view.audience.open?.worth)).toEqual([undefined, undefined, 100]);
    await say('Sam', key);
    await act('p1', 'answer', { text: key });
    await act('host', 'adjust', { player: 'p1', by: 5 });
    await act(null, 'players', { name: 'Late' });
    expect(inbox).toEqual([]);
    for (const action of ['pause', 'resume', 'skip']) await act('host', action);
    expect(inbox.splice(0).map(({ view }) => [view.paused, view.audience.score])).toEqual([
      [true, 0],
      [false, 0],
      [false, 100],
    ]);
    await act('host', 'remove', { player: id });
    await act('host', 'end');
    expect(inbox).toMatchObject([{ problem: { code: 'unauthorized' } }]);
  });

  it('do not keep the mover waiting', async () => {
    const { app, room, join, watch } = await hall(store);
    await join('Sam');
    await watch('Sam');
    const { watchers, pusher } = app.services;
    let release;
    const stuck = new Promise((resolve) => {
      release = resolve;
    });
    watchers.send = () => stuck;
    expect(outcome(await app.act(room, 'host', 'start'))).toBe(200);
    release(true);
    await pusher.audience.finish();
  });

  it('do not fail the move when they cannot be handed on', async () => {
    const delegateAudiencePush = () => Promise.reject(new Error('Throttled'));
    const { app, act } = await hall(store, {}, { delegateAudiencePush });
    expect(outcome(await act('host', 'start'))).toBe(200);
    expect(app.logs).toContainEqual(expect.objectContaining({ event: 'push-failed' }));
  });
});

describe("what is one seat's business", () => {
  async function watched(options) {
    const scene = await hall(store, { answerSeconds: 60, ...options }, { players: ['Asha', 'Ben'] });
    await scene.act('host', 'add-bot');
    await scene.ask();
    const inboxes = await Promise.all(['p1', 'p2', 'host'].map(scene.watch));
    const pushed = () => inboxes.map((inbox) => inbox.splice(0).length);
    pushed();
    return { ...scene, pushed };
  }

  it("is pushed to no other phone: extra time, a sealed reply, a bot's", async () => {
    const { act, view, clock, pushed } = await watched({ answering: 'everyone' });
    await act('host', 'extra-time', { player: 'p2', seconds: 5 });
    expect(pushed()).toEqual([0, 1, 1]);
    const { wakeAt } = await view();
    expect((await view('p1')).wakeAt).toBeGreaterThan(wakeAt);
    clock.now = wakeAt;
    expect((await view()).replied).toEqual(['p3']);
    expect(pushed()).toEqual([0, 0, 1]);
    await act('p1', 'pass');
    expect(pushed()).toEqual([1, 0, 1]);
    await act('p2', 'pass');
    expect(pushed()).toEqual([1, 1, 1]);
  });

  it('includes an early buzz', async () => {
    const { act, pushed } = await watched({ answering: 'buzzer' });
    expect((await act('p1', 'buzz')).json.lockedOutUntil).toBeDefined();
    expect(pushed()).toEqual([1, 0, 1]);
  });
});
