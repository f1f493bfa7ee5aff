import { inflateRawSync } from 'node:zlib';
import { ScanCommand } from '@aws-sdk/client-dynamodb';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { StoreUnavailable } from '../../functions/store/table/database.ts';
import { startDatabase, TABLE_NAME } from '../support/dynalite.ts';
import { startInstance } from '../support/instance.ts';
import { playCard, WHOLE_CLASS } from '../support/lesson.ts';

const PRIVATE = /Asha Rao|Ben Okoro|Chloé|Dev Anand|Eve Late|my own words|Riddle \d+/g;
const CONSOLE = 'the-token-of-a-console';

let store;
let database;
let api;
let room;
beforeEach(async () => {
  store = await startDatabase();
  database = store.connect();
  api = startInstance(database);
  const options = { ...WHOLE_CLASS, playAlongSeconds: 60 };
  room = await api.open('jeopardy', { options, players: ['Asha Rao', 'Ben Okoro', 'Chloé'] });
  const fan = await joinAudience(api, 'Dev Anand');
  Object.assign(room.tokens, { fan: fan.json.token, console: CONSOLE });
  await api.act(room, 'host', 'add-console', { token: CONSOLE });
  await api.act(room, 'host', 'start');
  await playCard(api, room, 0, { p1: 'my own words' });
  await api.act(room, 'host', 'remove', { player: 'p3' });
  await api.services.pusher.audience.finish();
});
afterEach(() => store.stop());

const joinAudience = (instance, name) => instance.call('POST', `/rooms/${room.code}/audience`, { body: { name } });
const remove = async (who) => (await api.call('DELETE', `/rooms/${room.code}`, { token: room.tokens[who] })).status;

/** Every name, answer and question anywhere in the table. */
async function privateWords() {
  const { Items } = await store.client().send(new ScanCommand({ TableName: TABLE_NAME }));
  const texts = Items.map(({ data, ...rest }) => JSON.stringify(rest) + (data ? inflateRawSync(data.B) : ''));
  return [...new Set(texts.join().match(PRIVATE))];
}

it('is for the host alone', async () => {
  expect([await remove('p1'), await remove('fan'), await remove('nobody')]).toEqual([403, 403, 401]);
  expect((await api.view(room)).status).toBe('playing');
});

it('leaves no name, answer or question in the table, and tells the watchers', async () => {
  const sockets = [await api.watch(room, 'p1'), await api.watch(room, 'fan')];
  expect(await privateWords()).toEqual(expect.arrayContaining(['Chloé', 'Dev Anand', 'my own words', 'Riddle 1000']));
  expect(await remove('host')).toBe(200);
  expect(await privateWords()).toEqual([]);
  for (const messages of sockets) expect(messages.at(-1)).toMatchObject({ problem: { code: 'not_found' } });

  const path = `/rooms/${room.code}`;
  const replies = await Promise.all([
    api.call('GET', path),
    api.call('GET', `${path}/report`, { token: room.tokens.host }),
    api.act(room, 'host', 'pause'),
    joinAudience(api, 'Eve Late'),
  ]);
  expect([...replies.map(({ status }) => status), await remove('p1')]).toEqual([404, 404, 404, 404, 404]);
});

it.each([0, 2])('cannot be written to by a process that is %i moves behind', async (behind) => {
  const stale = startInstance(store.connect());
  const messages = await stale.watch(room, 'p1');
  for (let moves = 0; moves < behind; moves++) await api.act(room, 'host', 'adjust', { player: 'p1', by: 1 });
  await remove('host');
  const join = await stale.call('POST', `/rooms/${room.code}/players`, { body: { name: 'Eve Late' } });
  expect([join.status, await privateWords()]).toEqual([404, []]);

  await stale.services.pusher.refresh([...stale.services.watchers.rooms.keys()][0]);
  expect(messages.at(-1)).toMatchObject({ problem: { code: 'not_found' } });
});

it('keeps no name of one who joins the audience meanwhile', async () => {
  const { audience } = api.services.store;
  const join = audience.join.bind(audience);
  vi.spyOn(audience, 'join').mockImplementationOnce((...args) => remove('host').then(() => join(...args)));
  expect([(await joinAudience(api, 'Eve Late')).status, await privateWords()]).toEqual([404, []]);
});

it.each(['putAll', 'deleteAll'])('is finished by sending it again, after %s has failed', async (step) => {
  vi.spyOn(database, step).mockRejectedValueOnce(new StoreUnavailable());
  expect([await remove('console'), (await api.view(room)).status]).toEqual([503, 404]);
  expect(await privateWords()).not.toEqual([]);
  expect([await remove('console'), await privateWords(), await remove('host')]).toEqual([200, [], 200]);
});
