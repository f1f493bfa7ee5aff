import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { createApp } from '../../functions/http/app.ts';
import { ROUTES } from '../../shared/api/routes/table.ts';
import { startDatabase } from '../support/dynalite.ts';
import { startInstance } from '../support/instance.ts';
import { hall, outcome } from './audience-support.ts';
import { gatherCallers } from './callers.ts';

let store;
beforeAll(async () => {
  store = await startDatabase();
});
afterAll(() => store.stop());

const IN_ROOM = ['player', 'audience', 'host'];
const PUPILS = ['pupil', 'classmate', "another class's pupil"];
const KEYHOLDERS = ['owner', 'teacher', 'another teacher'];
const COMPUTERS = ['computer', "another teacher's computer"];
const TEACHERS = [...KEYHOLDERS, ...COMPUTERS];
const IN_SCHOOL = { pupil: PUPILS, teacher: TEACHERS, keyholder: KEYHOLDERS, owner: ['owner'] };

/** The room is the teacher's, so their key and their computer's are its host's. To other teachers it is not there. */
function statusInRoom({ access, hostMay }, who) {
  const role = ['teacher', 'computer'].includes(who) ? 'host' : who;
  if (TEACHERS.includes(role)) return 404;
  if (!IN_ROOM.includes(role)) return who === 'nobody' && access === 'optional' ? 200 : 401;
  const standsIn = role === 'host' && hostMay === 'presenting';
  return access === 'optional' || access === role || standsIn ? 200 : 403;
}

/** A caller who is in none of the lists above is nobody, whatever their token once was. */
function statusOf(route, who, rooms) {
  const { access, path } = route;
  if (access === 'anyone') return 200;
  if (path.startsWith('/rooms/{code}')) return statusInRoom(route, who);
  if (access === 'optional') return 200;
  if (access === 'hosts') return rooms === 'anyone' || TEACHERS.includes(who) ? 200 : 401;
  if (IN_SCHOOL[access].includes(who)) return 200;
  return [...TEACHERS, ...PUPILS].includes(who) ? 403 : 401;
}

describe('with every kind of caller', () => {
  let school;
  const byCaller = async (find) =>
    Object.fromEntries(await Promise.all(Object.keys(school.callers).map(async (who) => [who, await find(who)])));
  beforeAll(async () => {
    school = await gatherCallers();
  });

  it.each(['anyone', 'owner'])('no handler runs for one whom its route does not name (rooms: %s)', async (rooms) => {
    const { callers, teacher } = school;
    // These check nothing, so whatever refuses is the route table.
    const handlers = Object.fromEntries(Object.keys(ROUTES).map((name) => [name, () => new Response()]));
    const app = createApp(school.another({ settings: { rooms } }).services, handlers);
    // The setting is about these routes alone.
    const routes = Object.entries(ROUTES).filter(([, { access }]) => rooms === 'owner' || access === 'hosts');
    for (const [name, route] of routes) {
      const path = `/api/v1${route.path.replace('{code}', teacher.room.code).replace(/{\w+}/g, 'x')}`;
      const statusFor = async (who) => {
        const headers = callers[who] ? { authorization: `Bearer ${callers[who]}` } : {};
        return (await app.request(path, { method: route.method, headers })).status;
      };
      expect(await byCaller(statusFor), name).toEqual(await byCaller((who) => statusOf(route, who, rooms)));
    }
  });

  it('a socket may watch a room as whoever may ask for its view, and no other hears of a move', async () => {
    const { api, callers, teacher } = school;
    const room = { code: teacher.room.code, tokens: callers };
    const heard = await byCaller((who) => api.watch(room, who));
    await api.act(room, 'host', 'lock');
    const outcomeFor = (who) => heard[who].map(({ view, problem }) => problem?.status ?? view.you?.role ?? 'onlooker');
    const roles = { nobody: 'onlooker', teacher: 'host', computer: 'host' };
    const dueFor = (who) => {
      const status = statusOf(ROUTES.view, who);
      return status === 200 ? expect.arrayContaining([roles[who] ?? who]) : [status];
    };
    await api.services.pusher.audience.finish();
    expect(await byCaller(outcomeFor)).toEqual(await byCaller(dueFor));
    expect(heard.teacher).toHaveLength(2);
  });
});

it('says that a pack or a tree is not there before it asks for the owner key', async () => {
  const { call } = startInstance(store.connect());
  const statuses = (...paths) => Promise.all(paths.map(async ([method, path]) => (await call(method, path)).status));
  expect(await statuses(['GET', '/packs/x'], ['DELETE', '/packs/x'], ['PUT', '/trees/x'])).toEqual([404, 404, 404]);
  expect(await statuses(['PUT', '/trees/starter'], ['PUT', '/packs/x/backup'])).toEqual([401, 401]);
});

it('shuts out a token that only a cached room still knows, and lets in one that it does not', async () => {
  const { room, act, another } = await hall(store, {}, { players: ['Asha', 'Ben'] });
  await act('host', 'start');
  const stale = [another(), another(), another()];
  for (const instance of stale) await instance.view(room);
  await act('host', 'hand-over', { player: 'p1', token: 'a-new-device' });
  const pick = ['choose', { category: 0, card: 0 }];
  expect(outcome(await stale[0].act(room, 'p1', ...pick))).toBe('unauthorized');
  expect((await stale[1].view(room, 'p1')).code).toBe('unauthorized');
  room.tokens.p1 = 'a-new-device';
  expect(outcome(await stale[2].act(room, 'p1', ...pick))).toBe(200);
});

it.each([
  [{}, [403, 403, 403]],
  [{ pace: 'host' }, [400, 403, 403]],
  [{ answering: 'aloud' }, [400, 400, 403]],
])('lets a host with %j make only the moves that a presenter makes for players', async (options, statuses) => {
  const { act } = await hall(store, options);
  // Each body is malformed, which only a caller who is let in is told.
  const sent = ['choose', 'wager', 'answer'].map(async (action) => (await act('host', action, { x: 1 })).status);
  expect(await Promise.all(sent)).toEqual(statuses);
});
