import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { range } from '../../shared/core/lists.ts';
import { startDatabase } from '../support/dynalite.ts';
import { hall, outcome } from './audience-support.ts';

let store;
beforeAll(async () => {
  store = await startDatabase();
});
afterAll(() => store.stop());

const writesIn = (calls) => calls.filter((call) => call === 'PutItem' || call === 'UpdateItem').length;

/** A question is being read, and Asha has pressed too early once. */
async function reading() {
  const room = await hall(store, { answering: 'buzzer', playAlongSeconds: 0 }, { players: ['Asha', 'Ben'] });
  await room.ask();
  const { json: shown } = await room.act('p1', 'buzz');
  const screen = await room.watch('host');
  room.calls.length = 0;
  return { ...room, shown, screen };
}

describe('a move that changes nothing', () => {
  it('gets its view, and is neither stored nor pushed', async () => {
    const { act, calls, shown, screen } = await reading();
    const replies = [await act('p1', 'buzz'), await act('host', 'lock', { locked: false })];
    expect(replies.map(({ status, json }) => [status, json.version])).toEqual(Array(2).fill([200, shown.version]));
    expect([writesIn(calls), screen.length]).toEqual([0, 1]);
  });

  it('makes no version with a key either, and its copy has no effect later', async () => {
    const { act, another, room, clock, shown, screen } = await reading();
    expect((await act('p1', 'buzz', {}, { key: 'early' })).json.version).toBe(shown.version);
    expect(screen).toHaveLength(1);
    clock.now = shown.game.buzzOpensAt + 300;
    const resend = async () => (await another().act(room, 'p1', 'buzz', {}, { key: 'early' })).json;
    expect((await resend()).replied).toEqual([]);
    await act('host', 'skip');
    await act('p1', 'choose', { category: 1, card: 0 });
    clock.now += 20_000;
    expect(await resend()).toMatchObject({ replied: [], game: { phase: 'buzz' } });
  });

  it('is noted for only so many keys, and after that must name its step', async () => {
    const { act, calls, shown } = await reading();
    const press = async (key, body) => outcome(await act('p1', 'buzz', body, { key }));
    for (const index of range(40)) expect(await press(`key ${index}`, { step: shown.step })).toBe(200);
    expect([await press('one more', {}), writesIn(calls)]).toEqual(['already_done', 24]);
  });

  it('is stored after all if it is the host’s and cannot be noted, so that its copy does nothing', async () => {
    const { act, shown } = await reading();
    for (const index of range(24)) await act('p1', 'buzz', {}, { key: `key ${index}` });
    const unlock = () => act('host', 'lock', { locked: false, step: shown.step }, { key: 'unlock' });
    expect(outcome(await unlock())).toBe(200);
    await act('host', 'lock', { locked: true });
    expect((await unlock()).json.locked).toBe(true);
  });

  it('is played after all if only a stale process thought so', async () => {
    const { act, another, room } = await reading();
    for (const key of [undefined, 'unlock']) {
      await another().act(room, 'host', 'lock', { locked: true });
      await act('host', 'lock', { locked: false }, { key });
      expect((await another().view(room)).locked).toBe(false);
    }
  });
});

it('pushes once for a move that is sent again and again', async () => {
  const { act, screen } = await reading();
  for (const _ of range(10)) await act('p2', 'buzz', {}, { key: 'the same' });
  expect(screen).toHaveLength(3);
});

describe('a hammered buzzer', () => {
  it('writes only a few more versions, and is locked out for 250 ms after its last early press', async () => {
    const { act, clock, calls, shown } = await reading();
    const opens = shown.game.buzzOpensAt;
    for (clock.now = opens - 400; clock.now <= opens - 110; clock.now += 10) await act('p1', 'buzz');
    clock.now = opens + 139;
    expect(outcome(await act('p1', 'buzz'))).toBe('wrong_phase');
    for (; clock.now < opens + 1000; clock.now += 40) await act('p1', 'buzz', { reactionMs: -1 });
    expect(writesIn(calls)).toBe(4);
    expect((await act('p1', 'buzz')).json.replied).toEqual(['p1']);
  });
});
