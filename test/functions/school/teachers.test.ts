import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../../shared/core/limits.ts';
import { range } from '../../../shared/core/lists.ts';
import { OWNER_KEY, startInstance } from '../../support/instance.ts';
import { ownInstance } from '../../support/own-instance.ts';
import { makePack } from '../../support/packs.ts';
import { openSchool } from '../../support/school.ts';

const { store } = await ownInstance();
const savedIn = ({ packs }) => packs.filter(({ builtIn }) => !builtIn).map(({ title }) => title);
const titled = (title) => ({ ...makePack(1, 2), title });

describe('a teacher', () => {
  it('keeps their work when their key is withdrawn and then replaced', async () => {
    const { ok, refusal, teacher, key } = await openSchool(store);
    await ok('POST', '/packs', key, titled('Cells'));
    await ok('DELETE', `/teachers/${teacher}/key`, OWNER_KEY);
    expect((await ok('GET', '/teachers', OWNER_KEY)).teachers).toContainEqual({
      id: teacher,
      name: 'Science',
      hasKey: false,
    });
    const { key: fresh } = await ok('POST', `/teachers/${teacher}/key`, OWNER_KEY);
    expect(await refusal('GET', '/classes', key)).toBe('unauthorized');
    expect(savedIn(await ok('GET', '/packs', fresh))).toEqual(['Cells']);
    expect((await ok('GET', '/classes', fresh)).classes).toMatchObject([{ name: '9B', size: 3 }]);
  });

  it('is invited once, with one key, however often the request is sent', async () => {
    const { ok } = await openSchool(store);
    const invite = () => ok('POST', '/teachers', OWNER_KEY, { name: 'Twice' }, { key: 'sixteen-or-more-letters' });
    expect(await invite()).toEqual(await invite());
    expect((await ok('GET', '/teachers', OWNER_KEY)).teachers.filter(({ name }) => name === 'Twice')).toHaveLength(1);
  });

  it('shows a pack to others only while it is shared, and never lets them open it', async () => {
    const { ok, refusal, key } = await openSchool(store);
    const { id } = await ok('POST', '/packs', key, titled('Forces'));
    const seen = async () => [savedIn(await ok('GET', '/packs')), savedIn(await ok('GET', '/packs', OWNER_KEY))];
    expect(await seen()).toEqual([[], []]);
    await ok('PUT', `/packs/${id}/sharing`, key, { shared: true });
    expect(await seen()).toEqual([['Forces'], ['Forces']]);
    await ok('POST', '/rooms', undefined, { game: 'quiz', pack: id });
    expect(await refusal('GET', `/packs/${id}`, OWNER_KEY)).toBe('not_found');
    await ok('PUT', `/packs/${id}/sharing`, key, { shared: false });
    expect(await seen()).toEqual([[], []]);
  });

  it('gives a colleague a copy by a link, until it is replaced or withdrawn', async () => {
    const { ok, refusal, invite, key } = await openSchool(store);
    const colleague = (await invite('History')).key;
    const { id } = await ok('POST', '/packs', key, titled('Gift'));
    const old = await ok('POST', `/packs/${id}/link`, key);
    const link = await ok('POST', `/packs/${id}/link`, key);
    expect(await refusal('POST', '/packs/copies', colleague, old)).toBe('not_found');
    const copy = await ok('POST', '/packs/copies', colleague, link);
    await ok('DELETE', `/packs/${id}/link`, key);
    expect(await ok('GET', `/packs/${id}/link`, key)).toEqual({ linked: false });
    expect(await refusal('POST', '/packs/copies', colleague, link)).toBe('not_found');
    await ok('DELETE', `/packs/${id}`, key);
    expect(await ok('GET', `/packs/${copy.id}`, colleague)).toEqual(titled('Gift'));
  });

  it('opens rooms where only the owner may, and finds them by their latest game', async () => {
    const { ok, clock, key, id } = await openSchool(store);
    const closed = startInstance(store.connect(), { settings: { rooms: 'owner' }, now: () => clock.now });
    const body = { game: 'quiz', pack: titled('First'), class: id };
    const { code } = (await closed.call('POST', '/rooms', { token: key, body })).json;
    await ok('POST', `/rooms/${code}/next-game`, key, { game: 'quiz', pack: titled('Second') });
    expect((await ok('GET', '/rooms', key)).rooms).toMatchObject([{ code, title: 'Second', class: { name: '9B' } }]);
    await ok('DELETE', `/rooms/${code}`, key);
    expect((await ok('GET', '/rooms', key)).rooms).toEqual([]);
  });
});

describe('a classroom computer', () => {
  async function paired() {
    const school = await openSchool(store);
    const pairing = await school.ok('POST', '/pairings');
    const classes = async (token = pairing.key) => (await school.api.call('GET', '/classes', { token })).status;
    expect(await classes()).toBe(401);
    await school.ok('PUT', `/pairings/${pairing.code.toLowerCase()}`, school.key, { minutes: 45 });
    return { ...school, pairing, classes };
  }

  it('is signed in until the lesson ends, and the code on its screen opens nothing', async () => {
    const { clock, pairing, classes } = await paired();
    clock.now += 44 * 60_000;
    expect([await classes(), await classes(pairing.code), await classes(`${pairing.code}.x`)]).toEqual([200, 401, 401]);
    clock.now += 60_000;
    expect(await classes()).toBe(401);
  });

  it('cannot lengthen its own lesson, or be taken over by another teacher', async () => {
    const { refusal, invite, pairing } = await paired();
    expect(await refusal('PUT', `/pairings/${pairing.code}`, pairing.key)).toBe('forbidden');
    expect(await refusal('PUT', `/pairings/${pairing.code}`, (await invite()).key)).toBe('not_found');
  });

  it("is signed out from the phone, or by the replacing of its teacher's key", async () => {
    const [ended, replaced] = [await paired(), await paired()];
    await ended.ok('DELETE', `/pairings/${ended.pairing.code}`, ended.key);
    await replaced.ok('POST', `/teachers/${replaced.teacher}/key`, OWNER_KEY);
    expect([await ended.classes(), await replaced.classes()]).toEqual([401, 401]);
  });
});

describe('a class', () => {
  it('takes a pass in any case and spacing, until it is replaced', async () => {
    const { ok, refusal, inClass, pupils } = await openSchool(store);
    const [asha, ben] = pupils;
    expect((await ok('GET', '/me', asha.pass.toLowerCase().replaceAll('-', ' '))).name).toBe('Asha');
    const [fresh] = (await inClass('POST', '/passes', { pupils: [asha.id] })).pupils;
    expect(await refusal('GET', '/me', asha.pass)).toBe('unauthorized');
    expect([(await ok('GET', '/me', fresh.pass)).id, (await ok('GET', '/me', ben.pass)).id]).toEqual([asha.id, ben.id]);
  });

  it('refuses two pupils of one name, and one pupil too many, and stays as it was', async () => {
    const { refusal, inClass, path, key, pupils } = await openSchool(store);
    const crowd = range(LIMITS.pupils - 2).map((number) => `Pupil ${number}`);
    expect(await refusal('POST', `${path}/pupils`, key, { pupils: ['Dev', ' asha'] })).toBe('name_taken');
    expect(await refusal('PUT', `${path}/pupils/${pupils[1].id}`, key, { name: 'ASHA' })).toBe('name_taken');
    expect(await refusal('POST', `${path}/pupils`, key, { pupils: crowd })).toBe('too_large');
    expect((await inClass('GET')).pupils.map(({ name }) => name)).toEqual(['Asha', 'Ben', 'Chloé']);
  });

  it('loses no pupil when two devices add some at once, and doubles none when one request is repeated', async () => {
    const { ok, inClass, path, key } = await openSchool(store, []);
    const add = (name) => ok('POST', `${path}/pupils`, key, { pupils: [name] }, { key: `a key for adding ${name}` });
    const [dev, , again] = await Promise.all([add('Dev'), add('Eve'), add('Dev')]);
    expect(again).toEqual(dev);
    expect((await inClass('GET')).pupils.map(({ name }) => name).sort()).toEqual(['Dev', 'Eve']);
  });
});
