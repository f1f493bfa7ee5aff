import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { ALL_HANDLERS } from '../../infra/local/handlers.ts';
import { ROUTES } from '../../shared/api/routes/table.ts';
import { startDatabase } from '../support/dynalite.ts';
import { OWNER_KEY, startInstance } from '../support/instance.ts';
import { answerTo, makePack } from '../support/packs.ts';

let store;
let api;
let now = 1_800_000_000_000;
/** The last sector, which an unshuffled wheel keeps for spin again. */
let roll = 0.999;
beforeAll(async () => {
  store = await startDatabase();
  api = startInstance(store.connect(), { now: () => now, random: () => roll });
});
afterAll(() => store.stop());

async function spunTo(kind, more = {}) {
  roll = 0.999;
  const room = await api.open('wheel', { options: { dailyDoubles: 'off' }, ...more });
  const { json } = await api.act(room, 'host', 'start');
  roll = (json.game.wheel.findIndex((sector) => sector.kind === kind) + 0.5) / 12;
  return { room, view: (await api.act(room, 'p1', 'spin')).json };
}

describe('errors', () => {
  it('come in order: size, then room, token, role, shape, and the state of play', async () => {
    const room = await api.open('wheel');
    const nowhere = { ...room, code: 'ZZZZZZ' };
    const replies = [
      await api.act(nowhere, null, 'wager', { amount: 'x'.repeat(17_000) }),
      await api.act(nowhere, null, 'wager', '{'),
      await api.act(room, null, 'wager', '{'),
      await api.act(room, 'host', 'wager', '{'),
      await api.act(room, 'p1', 'wager', '{'),
      await api.act(room, 'p1', 'wager', { amount: -1 }),
    ];
    expect(replies.map(({ status, json }) => `${status} ${json.code}`)).toEqual([
      ...['413 too_large', '404 not_found', '401 unauthorized'],
      ...['403 forbidden', '400 invalid_request', '409 wrong_phase'],
    ]);
    for (const { headers } of replies) expect(headers.get('content-type')).toBe('application/problem+json');
  });

  it('name the field at fault', async () => {
    const create = async (body) => (await api.call('POST', '/rooms', { body: { game: 'wheel', ...body } })).json.detail;
    expect(await create({ options: { spinz: 1 } })).toMatch(/options.*spinz/);
    expect(await create({ pack: { title: 'T', questions: [{ text: 'Why?' }] } })).toMatch(/pack\.questions\.0\.answer/);
  });

  it('keep large packs for the owner, who can also keep rooms to themselves', async () => {
    const body = { game: 'wheel', pack: makePack(1000, 5) };
    expect((await api.call('POST', '/rooms', { body })).json).toMatchObject({
      code: 'too_large',
      detail: expect.stringContaining('500 kB'),
    });
    const closed = startInstance(store.connect(), { settings: { rooms: 'owner' } });
    expect((await closed.call('POST', '/rooms', { body: { game: 'wheel' } })).status).toBe(401);
    expect((await closed.call('POST', '/rooms', { body, token: OWNER_KEY })).status).toBe(201);
  });
});

describe('deadlines', () => {
  it('are applied by a poll before it compares ETags', async () => {
    const { room, view } = await spunTo('category');
    const etag = (await api.call('GET', `/rooms/${room.code}`)).headers.get('etag');
    const poll = () => api.call('GET', `/rooms/${room.code}`, { headers: { 'if-none-match': etag } });
    expect((await poll()).status).toBe(304);
    now = view.wakeAt;
    expect((await poll()).json).toMatchObject({ turn: 'p2', version: view.version + 1 });
  });

  it('go by when a move reached the gateway', async () => {
    const { room, view } = await spunTo('category');
    now = view.deadline + 5000;
    const reply = await api.act(
      room,
      'p1',
      'answer',
      { text: answerTo(view.game.question) },
      { arrivedAt: view.deadline },
    );
    expect(reply.json.players[0].score).toBe(100);
  });

  it('do not let a late skip fall on the next prompt, and push the time-out that it found', async () => {
    const { room, view } = await spunTo('category');
    const screen = await api.watch(room, null);
    now = view.wakeAt;
    expect((await api.act(room, 'host', 'skip')).json.code).toBe('stale_step');
    expect(screen.at(-1).view.turn).toBe('p2');
  });

  it('end a room after thirty days', async () => {
    const room = await api.open('wheel');
    now += 30 * 86_400_000 + 1000;
    expect((await api.view(room)).code).toBe('not_found');
  });
});

describe('the socket', () => {
  it('tells a sealed reply to its sender and the big screen, and the result to all', async () => {
    const { room } = await spunTo('opponents-choice');
    const sockets = await Promise.all(['p1', 'p2', 'p3', 'host', null].map((who) => api.watch(room, who)));
    await api.act(room, 'p2', 'choose', { category: 0 });
    expect(sockets.map(({ length }) => length)).toEqual([1, 2, 1, 2, 2]);
    await api.act(room, 'p3', 'choose', { category: 0 });
    expect(sockets.map((sent) => sent.at(-1).view.game.phase)).toEqual(Array(5).fill('answer'));
  });

  it('leaves a sealed reply out for the device that sent it, and for no other', async () => {
    const { room } = await spunTo('opponents-choice');
    const sockets = await Promise.all(
      [
        ['p2', 'phone'],
        ['p2', 'tablet'],
        ['host', 'phone'],
      ].map(([who, device]) => api.watch(room, who, `${room.code} ${who} ${device}`, device)),
    );
    await api.act(room, 'p2', 'choose', { category: 0 }, { headers: { device: 'phone' } });
    expect(sockets.map(({ length }) => length)).toEqual([1, 2, 2]);
  });

  it("answers a stranger's token with a problem", async () => {
    const room = await api.open('wheel');
    const sent = await api.watch({ ...room, tokens: { p1: 'forged' } }, 'p1');
    expect(sent).toMatchObject([{ type: 'problem', problem: { code: 'unauthorized' } }]);
  });
});

it("gzips a class's view for a caller who takes that", async () => {
  const room = await api.open('jeopardy', { players: Array.from({ length: 40 }, (_, n) => `Pupil with a name ${n}`) });
  const init = { method: 'POST', headers: { 'accept-encoding': 'gzip', authorization: `Bearer ${room.tokens.host}` } };
  const reply = await api.app.request(`/api/v1/rooms/${room.code}/start`, init);
  expect(JSON.parse(gunzipSync(await reply.arrayBuffer()))).toEqual(await api.view(room, 'host'));
});

it('the next game keeps the pack, and deals what the last one did not ask', async () => {
  const { room, view } = await spunTo('category', { pack: makePack(1, 31) });
  const cold = startInstance(store.connect(), { now: () => now });
  await cold.act(room, 'host', 'next-game', { game: 'wheel' });
  await api.act(room, 'host', 'start');
  const { state, bank } = await cold.load(room);
  const dealt = state.game.board.flatMap(({ cards }) => cards.map(({ source }) => bank.pack.questions[source].text));
  expect(dealt).toHaveLength(30);
  expect(dealt).not.toContain(view.game.question.text);
});

it('logs one line a request, with no token, name or answer', async () => {
  api.logs.length = 0;
  const { room } = await spunTo('category');
  await api.act(room, 'p1', 'answer', { text: 'my secret guess' });
  await api.act(room, null, 'players', { name: 'Asha' });
  expect(api.logs.map(({ route }) => route)).toEqual(['createRoom', 'start', 'spin', 'answer', 'join']);
  for (const secret of [...Object.values(room.tokens), 'Asha', 'secret guess'])
    expect(JSON.stringify(api.logs)).not.toContain(secret);
});

it('lets any origin call', async () => {
  const { status, headers } = await api.call('OPTIONS', '/rooms', {
    headers: { 'access-control-request-headers': 'authorization' },
  });
  expect([status, headers.get('access-control-allow-origin'), headers.get('access-control-allow-headers')]).toEqual([
    204,
    '*',
    'authorization',
  ]);
});

it('serves and documents every route of the table', async () => {
  const { json } = await api.call('GET', '/openapi.json');
  const documented = Object.values(json.paths).flatMap((path) =>
    Object.values(path).map(({ operationId }) => operationId),
  );
  expect(documented.sort()).toEqual(Object.keys(ROUTES).sort());
  expect(Object.keys(ALL_HANDLERS).sort()).toEqual(Object.keys(ROUTES).sort());
  expect(json.paths['/rooms/{code}/wager'].post.requestBody.content['application/json'].schema.required).toEqual([
    'amount',
  ]);
});
