import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { intakeOf } from '../../functions/store/rooms/intake.ts';
import { range } from '../../shared/core/lists.ts';
import { viewSchema } from '../../shared/games/views.ts';
import { audienceSummarySchema } from '../../shared/room/audience/schema.ts';
import { startDatabase } from '../support/dynalite.ts';
import { WRONG } from '../support/packs.ts';
import { hall, outcome } from './audience-support.ts';

let store;
beforeAll(async () => {
  store = await startDatabase();
});
afterAll(() => store.stop());

const KEY = { key: 'a key that is long enough' };

describe('joining the audience', () => {
  it('needs a room that takes one, a decent name and an open door', async () => {
    expect(outcome(await (await hall(store, { playAlongSeconds: 0 })).join('Sam'))).toBe('wrong_phase');
    const { join, act } = await hall(store);
    expect(outcome(await join('Fuck off'))).toBe('invalid_move');
    expect(outcome(await join('Pupil 455'))).toBe(201);
    const first = await join('李', KEY);
    await act('host', 'lock');
    expect(outcome(await join('Sam'))).toBe('room_full');
    expect((await join('李', KEY)).json).toEqual(first.json);
  });

  it('keeps names apart, among members and from seats', async () => {
    const { join, act, summary } = await hall(store);
    const sams = await Promise.all(['Sam', 'sam', ' SAM '].map((name) => join(name)));
    expect(sams.map(outcome).sort()).toEqual([201, 'name_taken', 'name_taken']);
    expect(outcome(await join('asha'))).toBe('name_taken');
    expect(outcome(await act(null, 'players', { name: 'sAm' }))).toBe('name_taken');
    expect((await summary()).size).toBe(1);
  });

  it('stops at the last place', async () => {
    const { app, room } = await hall(store);
    const { audience } = app.services.store;
    const intake = intakeOf(await app.load(room));
    const member = (n) => ({ id: `a${String(n).repeat(12)}`, name: `Fan ${n}`, tokenHash: `${n}` });
    const joins = await Promise.all(range(3).map((n) => audience.join(intake, member(n), 2)));
    expect(joins.sort()).toEqual(['full', 'joined', 'joined']);
  });

  it('shuts out a removed member, who may come back afresh under the same name', async () => {
    const { join, act, ask, view, summary, room } = await hall(store);
    const { id, token } = (await join('Sam')).json;
    const { say, key } = await ask(1);
    await say('Sam', key);
    await act('host', 'skip');
    expect((await summary()).leaders).toHaveLength(1);
    await act('host', 'remove', { player: id });
    expect(await summary()).toMatchObject({ size: 0, leaders: [], last: { answered: 0 } });

    room.tokens.old = token;
    const next = await ask(2);
    expect((await join('Sam')).status).toBe(201);
    expect([(await view('old')).status, (await next.say('old', next.key)).status]).toEqual([401, 401]);
    expect((await view('Sam')).audience).toMatchObject({ size: 1, score: 0 });
  });
});

describe('playing along', () => {
  it('refuses in the promised order', async () => {
    const { join, act, ask, room } = await hall(store);
    room.tokens.mistaken = `${(await join('Sam')).json.id}.not-the-secret`;
    const { id, key, say } = await ask();
    const send = async (who, body) => outcome(await act(who, 'play-along', body));
    for (const who of [null, 'mistaken']) expect(await send(who, {})).toBe('unauthorized');
    expect(outcome(await say('mistaken', key))).toBe('unauthorized');
    for (const who of ['host', 'p1']) expect(await send(who, {})).toBe('forbidden');
    for (const action of ['answer', 'skip']) expect(outcome(await act('Sam', action))).toBe('forbidden');
    expect(outcome(await act('mistaken', 'skip'))).toBe('unauthorized');
    expect(await send('Sam', { question: 'q0' })).toBe('invalid_request');
    expect(await send('Sam', { question: 'q0', text: '' })).toBe('wrong_phase');
    expect(await send('Sam', { question: id, text: '' })).toBe('invalid_move');
    await act('host', 'pause');
    expect(outcome(await say('Sam', key))).toBe('wrong_phase');
    await act('host', 'resume');
    expect((await say('Sam', key)).json).toEqual({});
    for (const text of [key, '']) expect(outcome(await say('Sam', text))).toBe('already_done');
  });

  it('takes the same request again, even after the reveal', async () => {
    const { join, act, ask } = await hall(store);
    await join('Sam');
    const { key, say } = await ask();
    for (const _ of range(2)) expect(outcome(await say('Sam', key, KEY))).toBe(200);
    expect(outcome(await say('Sam', WRONG, KEY))).toBe('conflict');
    await act('host', 'skip');
    expect([outcome(await say('Sam', key, KEY)), outcome(await say('Sam', key))]).toEqual([200, 'wrong_phase']);
  });

  it('holds the question open, and closes it when an answer finds the time up', async () => {
    const { join, act, ask, view, clock } = await hall(store);
    await Promise.all([join('Sam'), join('Kim')]);
    const { key, say } = await ask();
    await act('p1', 'answer', { text: key });
    clock.now = (await view('Sam')).audience.open.until;
    expect(outcome(await say('Sam', key))).toBe(200);
    clock.now++;
    expect(outcome(await say('Kim', key))).toBe('wrong_phase');
    expect((await view()).players[0].score).toBe(100);
  });

  it('changes the ETag with an answer, and tells no verdict before the reveal', async () => {
    const { app, room, join, act, ask, view, summary } = await hall(store);
    await join('Sam');
    const { id, key, say } = await ask();
    const poll = (etag = '') =>
      app.call('GET', `/rooms/${room.code}`, { token: room.tokens.Sam, headers: { 'if-none-match': etag } });
    const before = await poll();
    expect(before.json.actions).toEqual(['play-along']);
    expect((await poll(before.headers.get('etag'))).status).toBe(304);
    await say('Sam', key);
    const { audience, actions } = viewSchema.parse((await poll(before.headers.get('etag'))).json);
    expect(actions).toEqual([]);
    expect(audience).toEqual({ ...before.json.audience, open: { ...before.json.audience.open, response: key } });
    expect(await summary()).toEqual({ size: 1, leaders: [], last: null });
    await act('host', 'skip');
    expect((await view('Sam')).audience.last).toEqual({ question: id, response: key, right: true, points: 100 });
  });

  it("shares ranks, follows the host's rulings, and keeps obscenity off the big screen", async () => {
    const { join, act, ask, view, summary } = await hall(store);
    const { key, say } = await ask();
    const said = { Ann: key, Bob: key.toUpperCase(), Cy: WRONG, Di: 'fuck this' };
    for (const [name, text] of Object.entries(said)) await join(name).then(() => say(name, text));
    await act('p1', 'answer', { text: WRONG });
    await act('host', 'skip');
    const { leaders, last } = audienceSummarySchema.parse(await summary());
    expect(leaders.map(({ name, rank }) => `${rank} ${name}`)).toEqual(['1 Ann', '1 Bob']);
    expect(last).toMatchObject({ answered: 4, right: 2, responses: [{ count: 2, right: true }, { response: WRONG }] });
    expect((await view('Cy')).audience).toMatchObject({ score: 0, rank: 3 });
    await act('host', 'rule', { player: 'p1', right: true });
    expect((await view('Cy')).audience).toMatchObject({ score: 100, rank: 1, last: { right: true } });
    expect((await view('Di')).audience.rank).toBe(4);
  });
});
