import { randomUUID } from 'node:crypto';
import { ScanCommand } from '@aws-sdk/client-dynamodb';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { Database, StoreUnavailable } from '../../functions/store/table/database.ts';
import { startDatabase, TABLE_NAME } from '../support/dynalite.ts';
import { startInstance, OWNER_KEY as token } from '../support/instance.ts';
import { makePack } from '../support/packs.ts';

const TREE = 'Q: Can it fly?\nQ: Does it have feathers?\nA: Owl\nA: Moth\nA: Spoon\n';
const ROOM = { game: 'wheel', players: ['Asha', 'Ben'], pack: makePack() };
const media = { allowUpload: async (name) => ({ url: name, fields: {} }) };

let store;
let api;
const instance = (database = store.connect()) => startInstance(database, { media });
beforeAll(async () => {
  store = await startDatabase();
  api = instance();
});
afterAll(() => store.stop());

const items = async () => (await store.client().send(new ScanCommand({ TableName: TABLE_NAME }))).Items;
const outcome = ({ status, json, headers }) => ({ status, json, etag: headers.get('etag') });
const titled = (title) => ({ ...makePack(), title });
const owner = (method, path, body, more) => api.call(method, path, { token, body, ...more });

/** A request with a key, to be sent as often as a test likes. */
function keyed(method, path, body, more) {
  const key = randomUUID();
  return async (through = instance(), other = {}) =>
    outcome(await through.call(method, path, { token, body, key, ...more, ...other }));
}

/** An instance whose writes fail from the given one on. */
function dyingAt(write) {
  const database = store.connect();
  let writes = 0;
  for (const call of ['put', 'putIf', 'putAll', 'delete', 'deleteAll']) {
    const real = database[call].bind(database);
    database[call] = (...args) => (writes++ < write ? real(...args) : Promise.reject(new StoreUnavailable()));
  }
  return instance(database);
}

/** An instance whose first conditional write under `pk` lands unheard, and is sent again after `meanwhile`. */
function interruptedAt(pk, meanwhile) {
  const client = store.client();
  let waiting = true;
  const sendTwice = (next) => async (args) => {
    if (waiting && args.input.ConditionExpression && JSON.stringify(args.input.Item.pk).includes(`"${pk}`)) {
      waiting = false;
      await next(args);
      await meanwhile();
    }
    return next(args);
  };
  client.middlewareStack.add(sendTwice, { step: 'finalizeRequest' });
  return instance(new Database(client, TABLE_NAME));
}

async function savedPack() {
  const { json, headers } = await owner('POST', '/packs', makePack());
  return { path: `/packs/${json.id}`, edited: { headers: { 'if-match': headers.get('etag') } } };
}

describe.each([
  ['/rooms', ROOM, { ...ROOM, players: ['Asha'] }, ({ code }) => `/rooms/${code}`],
  ['/packs', makePack(), titled('Other'), ({ id }) => `/packs/${id}`],
  ['/trees', TREE, 'A: Spoon', ({ id }) => `/trees/${id}/file`],
  ['/media', { type: 'image/png', size: 5 }, { type: 'image/png', size: 6 }, () => '/config'],
])('POST %s with a key', (path, body, otherBody, addressOf) => {
  async function itemsAddedBy(work) {
    const before = (await items()).length;
    await work();
    return (await items()).length - before;
  }

  it('gives the same reply again, and refuses another body', async () => {
    const send = keyed('POST', path, body);
    const first = await send();
    expect(first.status).toBe(201);
    expect(await send(dyingAt(0))).toEqual(first);
    expect((await send(api, { body: otherBody })).json.code).toBe('conflict');
  });

  it('makes one when copies race', async () => {
    const one = await itemsAddedBy(keyed('POST', path, body));
    const send = keyed('POST', path, body);
    const race = async () => {
      const [first, ...others] = await Promise.all([send(), send(), send()]);
      expect(others).toEqual([first, first]);
    };
    expect(await itemsAddedBy(race)).toBe(one);
  });

  it('is finished by a repeat, wherever it was cut short', async () => {
    const one = await itemsAddedBy(keyed('POST', path, body));
    for (let write = 0, status = 503; status === 503; write++) {
      const send = keyed('POST', path, body);
      const twice = async () => {
        ({ status } = await send(dyingAt(write)));
        const { json } = await send();
        expect((await api.call('GET', addressOf(json), { token: json.hostToken ?? token })).status).toBe(200);
      };
      expect(await itemsAddedBy(twice)).toBe(one);
    }
  });

  it('ignores a short key', async () => {
    const send = keyed('POST', path, body, { key: 'short' });
    const [first, second] = [await send(), await send()];
    expect([first.status, second.status]).toEqual([201, 201]);
    expect(second.json).not.toEqual(first.json);
  });
});

describe('a room opened with a key', () => {
  it('stores neither the key nor a token, and is not given to another caller', async () => {
    const key = randomUUID();
    const send = keyed('POST', '/rooms', ROOM, { key });
    const { json } = await send();
    const stored = JSON.stringify(await items());
    for (const secret of [key, json.hostToken, json.players[0].token]) expect(stored).not.toContain(secret);
    expect((await send(api, { token: undefined })).json.code).not.toBe(json.code);
  });

  it('keeps its play, and stays deleted, when the request comes again', async () => {
    const send = keyed('POST', '/rooms', ROOM);
    const first = await send();
    const room = { code: first.json.code, tokens: { host: first.json.hostToken, p2: first.json.players[1].token } };
    await api.act(room, 'host', 'start');
    expect(await send()).toEqual(first);
    expect(await instance().view(room, 'p2')).toMatchObject({ status: 'playing', you: { id: 'p2' } });
    await api.call('DELETE', `/rooms/${room.code}`, { token: room.tokens.host });
    expect(await send()).toEqual(first);
    expect((await instance().view(room, 'host')).code).toBe('not_found');
  });

  it('leaves the key unused when it is refused', async () => {
    const send = keyed('POST', '/rooms', ROOM);
    expect((await send(api, { body: { ...ROOM, players: ['Asha', 'Asha'] } })).json.code).toBe('name_taken');
    expect((await send()).status).toBe(201);
  });
});

describe('a pack', () => {
  it('keeps its edits, and stays deleted, when its first save comes again', async () => {
    const send = keyed('POST', '/packs', makePack());
    const { json, etag } = await send();
    const path = `/packs/${json.id}`;
    await owner('PUT', path, titled('Edited'), { headers: { 'if-match': etag } });
    await send();
    expect((await owner('GET', path)).json.title).toBe('Edited');
    await owner('DELETE', path);
    await send();
    expect((await owner('GET', path)).status).toBe(404);
  });

  it.each([0, 1, 2, 3, 4, 5])('takes an edit again that was cut short after %i writes', async (write) => {
    const { path, edited } = await savedPack();
    const send = keyed('PUT', path, titled('Edited'), edited);
    await send(dyingAt(write));
    const again = await send();
    expect(outcome(await owner('GET', path))).toMatchObject({ status: 200, etag: again.etag, json: titled('Edited') });
    await owner('PUT', path, titled('Later'), { headers: { 'if-match': again.etag } });
    expect(await send()).toEqual(again);
    expect((await owner('GET', path)).json.title).toBe('Later');
    expect((await send(api, { key: randomUUID() })).json.code).toBe('conflict');
  });

  it.each([0, 1, 2, 3, 4])('is deleted whole by a repeat of what was cut short after %i writes', async (write) => {
    const { path } = await savedPack();
    const send = keyed('DELETE', path);
    await send(dyingAt(write));
    expect((await send()).status).toBe(200);
    expect(JSON.stringify(await items())).not.toContain(path.slice('/packs/'.length));
  });

  it('is deleted without a refusal when a copy overtakes the request', async () => {
    const send = keyed('DELETE', (await savedPack()).path);
    const slow = instance();
    vi.spyOn(slow.services.store.requests, 'find').mockImplementationOnce(async () => void (await send()));
    expect((await send(slow)).status).toBe(200);
  });

  it("keeps its questions when it is shared between a save's lost reply and the retry", async () => {
    const { path, edited } = await savedPack();
    const saving = interruptedAt('packs', () => owner('PUT', `${path}/sharing`, { shared: true }));
    expect((await saving.call('PUT', path, { token, body: titled('Edited'), ...edited })).status).toBe(200);
    expect((await owner('GET', `${path}/backup`)).json).toMatchObject({ shared: true, pack: { title: 'Edited' } });
  });

  it('is saved, and stays shared, when it is shared just before the write', async () => {
    const { path, edited } = await savedPack();
    const database = store.connect();
    vi.spyOn(database, 'putIf').mockImplementationOnce(async (...args) => {
      await owner('PUT', `${path}/sharing`, { shared: true });
      return store.connect().putIf(...args);
    });
    expect((await instance(database).call('PUT', path, { token, body: titled('Edited'), ...edited })).status).toBe(200);
    expect((await owner('GET', `${path}/backup`)).json).toMatchObject({ shared: true, pack: { title: 'Edited' } });
  });
});

describe("a tree's node", () => {
  const planted = async () => `/trees/${(await owner('POST', '/trees', TREE)).json.id}`;

  it.each([0, 1, 2, 3, 4])('is removed once by a repeat of what was cut short after %i writes', async (write) => {
    const tree = await planted();
    const send = keyed('DELETE', `${tree}/nodes/2`);
    await send(dyingAt(write));
    expect((await send()).status).toBe(200);
    expect((await owner('GET', tree)).json.things).toBe(2);
  });

  it('is reworded without a conflict when it is written again before the retry', async () => {
    const tree = await planted();
    const rewording = interruptedAt('tree#', () => owner('DELETE', `${tree}/nodes/2`));
    const reply = await rewording.call('PUT', `${tree}/nodes/1`, { token, body: { text: 'Is it a bird?' } });
    expect(reply.status).toBe(200);
  });
});

it('the OpenAPI document lists the key wherever it is taken outside a room', async () => {
  const { paths } = (await api.call('GET', '/openapi.json')).json;
  const takingKeys = Object.entries(paths)
    .flatMap(([path, operations]) => (path.startsWith('/rooms/') ? [] : Object.values(operations)))
    .filter(({ parameters }) => parameters.some(({ name }) => name === 'Idempotency-Key'));
  expect(takingKeys.map(({ operationId }) => operationId).sort()).toEqual(
    `addPupils answerQuestion askToPair copyPack createClass createMatrix createPack createRoom createTree deleteClass
    deleteColumn deleteMatrix deletePack deletePupil deleteTree forgetLessons inviteTeacher linkPack pruneNode
    removeThing renameThing replaceKey replacePasses setHomework updatePack uploadMedia`.split(/\s+/),
  );
});
