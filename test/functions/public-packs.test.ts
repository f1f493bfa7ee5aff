import { afterEach, beforeEach, expect, it } from 'vitest';
import { sweepExpired } from '../../infra/local/chores.ts';
import { MeteredDatabase, newStoreUsage } from '../bench/cost/metered-database.ts';
import { startDatabase } from '../support/dynalite.ts';
import { OWNER_KEY, startInstance } from '../support/instance.ts';
import { makePack } from '../support/packs.ts';

const DAY_MS = 86_400_000;
const owner = { token: OWNER_KEY };

let store;
let now;
beforeEach(async () => {
  store = await startDatabase();
  now = 1_800_000_000_000;
});
afterEach(() => store.stop());

/** A process that knows nothing yet. */
const cold = (database = store.connect()) => startInstance(database, { now: () => now });

async function bytesWrittenBy(request) {
  const usage = newStoreUsage();
  expect((await request(cold(new MeteredDatabase(store.client(), usage)))).status).toBeLessThan(300);
  return usage.bytesWritten;
}

async function save(pack, shared) {
  const { id } = (await cold().call('POST', '/packs', { ...owner, body: pack })).json;
  await cold().services.store.library.share(id, shared);
  return id;
}

it('a room on a built-in or a shared pack stores under 5 kB, and so does its next game', async () => {
  const shared = await save(makePack(200, 5), true);
  for (const pack of [undefined, shared]) {
    const open = ({ call }) => call('POST', '/rooms', { body: { game: 'jeopardy', pack } });
    expect(await bytesWrittenBy(open)).toBeGreaterThan(5000);
    expect(await bytesWrittenBy(open)).toBeLessThan(5000);
    const room = await cold().open('high-low', { players: ['Asha'], pack: pack && 'india' });
    const next = (body) => bytesWrittenBy(({ act }) => act(room, 'host', 'next-game', body));
    expect(await next({ game: 'wheel', pack: pack ?? 'mix' })).toBeLessThan(5000);
    expect(await next({ game: 'jeopardy' })).toBeLessThan(5000);
  }
});

it("a shared pack's deletion, or another room's, leaves a room its questions", async () => {
  const pack = makePack();
  const id = await save(pack, true);
  const [room, other] = [await cold().open('jeopardy', { pack: id }), await cold().open('jeopardy', { pack: id })];
  expect((await cold().call('DELETE', `/rooms/${other.code}`, { token: other.tokens.host })).status).toBe(200);
  expect((await cold().call('DELETE', `/packs/${id}`, owner)).status).toBeLessThan(300);
  expect((await cold().load(room)).bank.pack.questions).toMatchObject(pack.questions);
});

it('a public copy outlives every room that plays it, and then goes', async () => {
  const warm = cold();
  const rooms = [];
  for (let day = 0; day < 70; day += 10) {
    rooms.push(await warm.open('jeopardy', { pack: 'india' }));
    now += 10 * DAY_MS - 1000;
    await sweepExpired(store.client(), now);
    for (const room of rooms.slice(-3)) expect((await cold().view(room)).status).toBe('lobby');
  }
  const { state } = await warm.load(rooms.at(-1));
  await sweepExpired(store.client(), now + 60 * DAY_MS);
  expect(await store.connect().query(`bank#${state.bank.pack}`)).toEqual([]);
});

it("a pack that is not shared stays in its room's own partition", async () => {
  const id = await save(makePack(), false);
  const room = await cold().open('jeopardy', { pack: id, ...owner });
  await cold().act(room, 'host', 'next-game', { game: 'wheel' });
  const { entry, state } = await cold().load(room);
  const copies = [`room#${entry.id}`, `bank#${state.bank.pack}`].map((pk) => store.connect().query(pk));
  const [own, common] = await Promise.all(copies);
  expect([own.filter(({ sk }) => sk.startsWith('bank#')).length, common]).toEqual([1, []]);
});
