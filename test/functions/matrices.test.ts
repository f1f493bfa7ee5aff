import { describe, expect, it, vi } from 'vitest';
import { provide } from '../../functions/play/outside.ts';
import { StoreUnavailable } from '../../functions/store/table/database.ts';
import { LIMITS } from '../../shared/core/limits.ts';
import { range } from '../../shared/core/lists.ts';
import { writeMatrix } from '../../shared/formats/matrices/file.ts';
import { OWNER_KEY, startInstance } from '../support/instance.ts';
import { knowledgeOf, PETS, PETS_SHEET, replyFor } from '../support/matrices.ts';
import { ownInstance } from '../support/own-instance.ts';

const { api, store } = await ownInstance();

const as = (token) => (method, path, body, more) => api.call(method, `/matrices${path}`, { token, body, ...more });
const owner = async (...call) => (await as(OWNER_KEY)(...call)).json;
const load = async (sheet = PETS_SHEET) => (await owner('POST', '?title=Pets', sheet)).id;
const sheetOf = async (id) => (await api.call('GET', `/matrices/${id}/file`)).bytes.toString();
const find = async (id, name) => (await owner('GET', `/${id}/things?search=${name}`)).things[0];
const lessonsOf = async (id) =>
  (await owner('GET', `/${id}/things`)).things.flatMap(({ name, games }) => (games ? `${name} ${games}` : []));
const itemsOf = async (base) => (await api.services.database.query(`matrix#${base}`)).map(({ sk }) => sk);
const baseOf = async (id) => (await api.services.store.matrices.stored(id)).head.base;

/** Plays until the computer has guessed the thing, or has given up. With no thing, every reply is no. */
async function play(matrix, thing?, instance = api) {
  const room = await instance.open('twenty-questions', { options: { matrix }, players: ['Asha'] });
  const act = async (action, body, who = 'p1') => (await instance.act(room, who, action, body)).json;
  let { game } = await act('start', {}, 'host');
  while (['ask', 'guess'].includes(game.phase))
    ({ game } = await act('tree-guess', { reply: thing ? replyFor(PETS, thing, game) : 'no' }));
  return { room, act, game };
}

const teach = async (matrix, thing) => (await (await play(matrix)).act('teach', { thing })).game;

/** Runs an errand as a room would, without playing the game. */
async function tell(matrix, once, thing, instance = api, more = {}) {
  const job = {
    matrix,
    base: await baseOf(matrix),
    once,
    result: 'losses',
    lesson: { thing, said: [{ question: 0, reply: 'no' }] },
  };
  return provide(instance.services, { entry: { id: 'room' } }, { name: 'tellMatrix', args: [{ ...job, ...more }] });
}

describe('learning', () => {
  it('is seen at once by another instance, which holds a thing once whatever it is called', async () => {
    const id = await load();
    expect(await teach(id, 'otter')).toMatchObject({ outcome: 'learned', record: { wins: 0, losses: 1 } });
    const other = await play(id, undefined, startInstance(store.connect()));
    expect(other.game.guesser.turns.map(({ prompt }) => prompt)).toContain('otter');
    expect((await other.act('teach', { thing: 'An Otter' })).game).toMatchObject({ outcome: 'knew', thing: 'otter' });
    await teach(id, 'truck');
    expect(await lessonsOf(id)).toEqual(['lorry / truck 1', 'otter 2']);
    expect((await sheetOf(id)).match(/otter|truck/gi)).toEqual(['truck', 'otter']);
  });

  it('loses nothing when many games end together on several instances, and leaves one file', async () => {
    const id = await load();
    const instances = range(4).map(() => startInstance(store.connect()));
    const things = ['owl', 'otter', 'Otter'];
    await Promise.all(range(21).map((game) => tell(id, game, things[game % 3], instances[game % 4])));
    expect((await lessonsOf(id)).map((line) => line.toLowerCase()).sort()).toEqual(['otter 14', 'owl 7']);
    expect((await owner('GET', `/${id}`)).losses).toBe(21);
    expect((await itemsOf(await baseOf(id))).filter((sk) => sk.startsWith('file#'))).toHaveLength(1);
  });

  it('counts a game once, however much later its errand is run again', async () => {
    const id = await load();
    for (const game of [0, 0, ...range(40), 0]) await tell(id, game, 'owl');
    expect([await lessonsOf(id), (await owner('GET', `/${id}`)).losses]).toEqual([['owl 40'], 40]);
  });

  it('is finished once by the next request, whichever write the first one died at', async () => {
    const id = await load();
    for (const writes of [1, 2]) {
      const { room } = await play(id);
      const database = store.connect();
      const putIf = database.putIf.bind(database);
      let left = writes;
      database.putIf = (...args) => (left-- > 0 ? putIf(...args) : Promise.reject(new StoreUnavailable()));
      await startInstance(database).act(room, 'p1', 'teach', { thing: 'otter' });
      expect((await api.view(room, 'p1')).game).toMatchObject({ phase: 'over', thing: 'otter' });
      expect(await lessonsOf(id)).toEqual([`otter ${writes}`]);
    }
  });

  it('is taken back by an undo', async () => {
    const id = await load();
    const before = await sheetOf(id);
    await (await play(id, 'dog')).act('undo', {}, 'host');
    const { act } = await play(id);
    await act('teach', { thing: 'otter' });
    for (const _step of range(2)) await act('undo', {}, 'host');
    expect(await owner('GET', `/${id}`)).toMatchObject({ things: 6, lessons: 0, wins: 0, losses: 0 });
    expect(await sheetOf(id)).toBe(before);
  });

  it('stops while the matrix is frozen, which still keeps its record and shows disagreements', async () => {
    const id = await load();
    await owner('PUT', `/${id}`, { frozen: true });
    expect(await teach(id, 'otter')).toMatchObject({ outcome: 'stumped', notLearned: 'frozen' });
    expect((await teach(id, 'owl')).guesser.disagreements).not.toEqual([]);
    expect(await owner('GET', `/${id}`)).toMatchObject({ title: 'Pets', lessons: 0, losses: 2 });
  });

  it('takes no new thing into a full matrix, but goes on with those it has', async () => {
    const id = await load(writeMatrix(knowledgeOf(LIMITS.matrixThings, 1, () => 0)).body);
    expect([(await tell(id, 1, 'otter')).notLearned, (await tell(id, 2, 'thing 7')).notLearned]).toEqual([
      'full',
      null,
    ]);
  });
});

it('does not read the matrix again for a move, even after another room has taught it', async () => {
  const id = await load();
  const database = store.connect();
  const warm = startInstance(database);
  await play(id, 'dog', warm);
  const query = vi.spyOn(database, 'query');
  await teach(id, 'otter');
  const { room } = await play(id, 'owl', warm);
  expect(query.mock.calls.filter(([pk]) => pk.startsWith('matrix#'))).toEqual([]);
  expect(JSON.stringify((await api.load(room)).state)).not.toContain('spoon');
});

it('keeps several matrices in memory at once', async () => {
  const ids = await Promise.all(range(8).map(() => load()));
  const database = store.connect();
  const { matrices } = startInstance(database).services.store;
  const query = vi.spyOn(database, 'query');
  for (const id of [...ids, ...ids]) await matrices.stored(id);
  expect(query).toHaveBeenCalledTimes(ids.length);
});

describe('its keeper', () => {
  it('does not get back a thing that was removed while the computer was guessing it', async () => {
    const id = await load();
    await owner('DELETE', `/${id}/things/${(await find(id, 'owl')).id}`);
    expect(await tell(id, 1, 'owl', api, { result: 'wins' })).toEqual({
      record: { wins: 1, losses: 0 },
      notLearned: 'removed',
    });
    expect(await sheetOf(id)).not.toContain('owl');
  });

  it('sees what players have said of a thing, and can have it forgotten', async () => {
    const id = await load();
    await tell(id, 1, 'owl');
    const path = `/${id}/things/${(await find(id, 'owl')).id}`;
    expect((await owner('GET', path)).cells[0]).toEqual({
      question: 'Is it alive?',
      given: 1,
      said: 0,
      replies: 1,
      now: 0.92,
    });
    expect(await sheetOf(id)).toContain('owl,0.92,yes');
    await owner('DELETE', `${path}/lessons`);
    expect(await sheetOf(id)).toContain('owl,yes,yes');
  });

  it('renames, rewords and removes, but makes no twin and leaves something to play', async () => {
    const id = await load('Thing,A?,B?\nowl,1,0\ndog,0,1');
    await tell(id, 1, 'oter');
    const path = async (name) => `/${id}/things/${(await find(id, name)).id}`;
    const [misspelt, again] = [await path('oter'), { key: 'k'.repeat(16) }];
    expect((await owner('PUT', misspelt, { text: 'An Owl' }, again)).code).toBe('conflict');
    for (const _copy of range(2))
      expect(await owner('PUT', misspelt, { text: 'otter' }, again)).toEqual({ id: (await find(id, 'otter')).id });
    expect((await owner('PUT', `/${id}/questions/1`, { text: 'a?' })).code).toBe('conflict');
    expect((await owner('PUT', `/${id}/questions/2`, { text: 'C?' })).code).toBe('not_found');
    await owner('PUT', `/${id}/questions/1`, { text: 'C?' });
    await owner('DELETE', await path('dog'));
    expect((await owner('DELETE', await path('owl'))).code).toBe('invalid_move');
    expect(await sheetOf(id)).toBe('\ufeffThing,A?,C?\r\nowl,yes,no\r\notter,0.15,\r\n');
  });

  it('deletes all of it, which ends its games, and resets a built-in one', async () => {
    const id = await load();
    const [{ act }, base] = [await play(id), await baseOf(id)];
    await owner('DELETE', `/${id}`);
    expect([await itemsOf(base), (await owner('GET', `/${id}`)).code]).toEqual([[], 'not_found']);
    expect((await act('teach', { thing: 'otter' })).game).toMatchObject({ phase: 'over', notLearned: 'deleted' });
    await expect(play(id)).rejects.toThrow(/no matrix/);

    const { things } = await owner('GET', '/everyday');
    await tell('everyday', 1, 'quokka');
    await owner('DELETE', '/everyday');
    expect(await owner('GET', '/everyday')).toMatchObject({ builtIn: true, things, losses: 0 });
  });

  it('may be an invited teacher, whose matrix is listed and changed by nobody else', async () => {
    const invite = async (name) =>
      as((await api.call('POST', '/teachers', { token: OWNER_KEY, body: { name } })).json.key);
    const [ann, ben] = [await invite('Ann'), await invite('Ben')];
    const { id } = (await ann('POST', '?title=Elements', PETS_SHEET)).json;
    const isListed = async (caller) => (await caller('GET', '')).json.matrices.some((one) => one.id === id);
    const callers = [ann, ben, as(OWNER_KEY), as(undefined)];
    expect(await Promise.all(callers.map(isListed))).toEqual([true, false, false, false]);
    const freezing = callers.map(async (caller) => (await caller('PUT', `/${id}`, { frozen: true })).status);
    expect(await Promise.all(freezing)).toEqual([200, 404, 404, 401]);
    expect((await ann('DELETE', '/everyday')).status).toBe(403);
    expect((await play(id, 'owl')).game.outcome).toBe('guessed');
  });
});

describe('a backup', () => {
  const restore = (id, backup) => owner('PUT', `/${id}/backup`, backup);

  it('comes back whole, and a second restore changes nothing', async () => {
    const id = await load();
    await teach(id, 'otter');
    await owner('PUT', `/${id}`, { frozen: true });
    const backup = await owner('GET', `/${id}/backup`);
    await owner('DELETE', `/${id}`);
    expect([await restore(id, backup), await restore(id, backup)]).toEqual([
      { outcome: 'added', kept: false },
      { outcome: 'unchanged', kept: false },
    ]);
    expect(await owner('GET', `/${id}/backup`)).toEqual(backup);
  });

  it('adds what is missing, keeps what was learned since, and leaves alone a matrix that was frozen since', async () => {
    const id = await load();
    for (const [game, thing] of ['otter', 'owl'].entries()) await tell(id, game, thing);
    const backup = await owner('GET', `/${id}/backup`);
    const removeOtter = async () => owner('DELETE', `/${id}/things/${(await find(id, 'otter')).id}`);
    await removeOtter();
    await tell(id, 2, 'owl');
    expect(await restore(id, backup)).toEqual({ outcome: 'updated', kept: true });
    expect((await lessonsOf(id)).sort()).toEqual(['otter 1', 'owl 2']);
    await removeOtter();
    await owner('PUT', `/${id}`, { frozen: true });
    expect([await restore(id, backup), await lessonsOf(id)]).toEqual([{ outcome: 'unchanged', kept: true }, ['owl 2']]);
  });

  it('puts each reply under its own question when the questions differ', async () => {
    const [from, to] = [await load('Thing,A?,B?\nowl,1,0'), await load('Thing,C?,A?\nowl,1,1')];
    await tell(from, 1, 'otter');
    expect((await restore(to, await owner('GET', `/${from}/backup`))).kept).toBe(true);
    expect(await sheetOf(to)).toContain('otter,,0.15');
  });

  it('can still be restored after odd names, and after an undo of a game that was forgotten', async () => {
    const id = await load();
    const saying = (reply) => ({ lesson: { thing: 'owl', said: [{ question: 0, reply }] } });
    await tell(id, 'a', 'owl', api, saying('no'));
    await owner('DELETE', `/${id}/things/${(await find(id, 'owl')).id}/lessons`);
    for (const game of ['b', 'c']) await tell(id, game, 'owl', api, saying('yes'));
    await tell(id, 'undo', 'owl', api, { ...saying('no'), undone: true });
    for (const thing of ['lorry/truck', 'a/b', 'A / B', 'an a/ b!']) await tell(id, thing, thing);
    expect(await sheetOf(id)).toContain('owl,yes,yes');
    expect(await restore('odd', await owner('GET', `/${id}/backup`))).toEqual({ outcome: 'added', kept: false });
  });

  it('is refused if a row does not fit', async () => {
    const backup = await owner('GET', `/${await load()}/backup`);
    backup.knowledge.things[0].cells.pop();
    expect(await restore('bent', backup)).toMatchObject({
      code: 'invalid_request',
      detail: expect.stringContaining('fit'),
    });
  });
});
