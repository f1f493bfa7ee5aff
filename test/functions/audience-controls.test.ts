import { PutItemCommand, ScanCommand } from '@aws-sdk/client-dynamodb';
import { marshall } from '@aws-sdk/util-dynamodb';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { callRoll } from '../../functions/audience/roll.ts';
import { roomItem } from '../../functions/store/rooms/directory.ts';
import { intakeOf, memberId } from '../../functions/store/rooms/intake.ts';
import { deflateJson, padded } from '../../functions/store/table/codec.ts';
import { StoreUnavailable } from '../../functions/store/table/database.ts';
import { hashToken } from '../../functions/store/table/secrets.ts';
import { range } from '../../shared/core/lists.ts';
import { startDatabase, TABLE_NAME } from '../support/dynalite.ts';
import { hall, outcome } from './audience-support.ts';

let store;
beforeAll(async () => {
  store = await startDatabase();
});
afterAll(() => store.stop());

const NEW_PHONE = 'BCDFGHJKMNPR';

/** Sam has 100 points and Kim has none, and a second question is open. */
async function midGame() {
  const scene = await hall(store);
  const { app, room, join, ask, act } = scene;
  const [sam] = [await join('Sam'), await join('Kim')];
  const first = await ask();
  await first.say('Sam', first.key);
  await act('host', 'skip');
  const reported = async () => {
    const { json } = await app.call('GET', `/rooms/${room.code}/report`, { token: room.tokens.host });
    return json.people.filter(({ role }) => role === 'audience').map(({ name }) => name);
  };
  return { ...scene, sam: sam.json.id, open: await ask(1), reported };
}

/** A process that has confirmed this member's token, and has heard nothing since. */
async function stale({ another, room }, name) {
  const instance = another();
  await instance.view(room, name);
  return instance;
}

describe('clearing the audience', () => {
  it('is one write, and leaves no token, name, leader or row of the report', async () => {
    const scene = await midGame();
    const { act, calls, view, watch, summary, join, reported, room, open } = scene;
    const [phone, reader, writer] = [await watch('Sam'), await stale(scene, 'Sam'), await stale(scene, 'Kim')];
    calls.length = 0;
    await act('host', 'clear-audience');
    expect(calls.filter((call) => !['GetItem', 'Query'].includes(call))).toEqual(['PutItem']);
    expect(phone.at(-1).problem.code).toBe('unauthorized');
    expect([(await view('Sam')).code, (await reader.view(room, 'Sam')).code]).toEqual(Array(2).fill('unauthorized'));
    expect(outcome(await writer.act(room, 'Kim', 'play-along', { question: open.id, text: 'x' }))).toBe('unauthorized');
    expect([await summary(), await reported()]).toMatchObject([{ size: 0, leaders: [] }, []]);

    expect([outcome(await join('Sam')), outcome(await act(null, 'players', { name: 'Kim' }))]).toEqual([201, 201]);
    expect((await view('Sam')).audience).toMatchObject({ size: 1, score: 0 });
  });

  it('frees every place', async () => {
    const { app, room, act } = await hall(store);
    const joinOne = async (name) => {
      const intake = intakeOf(await app.load(room));
      return app.services.store.audience.join(intake, { id: memberId(intake, name), name, tokenHash: name }, 1);
    };
    expect([await joinOne('Sam'), await joinOne('Kim')]).toEqual(['joined', 'full']);
    await act('host', 'remove', { player: memberId(intakeOf(await app.load(room)), 'Sam') });
    expect([await joinOne('Kim'), await joinOne('Lee')]).toEqual(['joined', 'full']);
    await act('host', 'clear-audience');
    expect(await joinOne('Lee')).toBe('joined');
  });

  it('is not taken back by undo', async () => {
    const { act, view, summary } = await midGame();
    await act('host', 'clear-audience');
    for (const _ of range(3)) expect(outcome(await act('host', 'undo'))).toBe(200);
    expect([(await view('Sam')).code, (await summary()).size]).toEqual(['unauthorized', 0]);
  });

  it('ends the wait for it', async () => {
    const { act, view, open, clock } = await midGame();
    expect((await act((await view()).turn, 'answer', { text: open.key })).json.hold.for).toBe('audience');
    await act('host', 'clear-audience');
    clock.now++;
    expect((await view()).game.phase).toBe('choose');
  });

  it('leaves nobody behind when the room is deleted', async () => {
    const { app, room, act, join } = await hall(store);
    for (const name of ['Cleared 1', 'Cleared 2']) {
      await join(name);
      await act('host', 'clear-audience');
    }
    const table = async () => JSON.stringify(await store.client().send(new ScanCommand({ TableName: TABLE_NAME })));
    expect(await table()).toContain('Cleared 2');
    await app.call('DELETE', `/rooms/${room.code}`, { token: room.tokens.host });
    expect(await table()).not.toContain('Cleared');
  });
});

describe('removing members', () => {
  it("does not grow the room's record", async () => {
    const { app, room, act, join, summary } = await hall(store);
    const sizes = [];
    for (const index of range(30)) {
      await act('host', 'remove', { player: (await join(`Fan ${index}`)).json.id });
      sizes.push(JSON.stringify((await app.load(room)).state).length);
    }
    expect([sizes[29], (await summary()).size]).toEqual([sizes[19], 0]);
  });

  it('counts each once, and keeps in the report only those who answered', async () => {
    const { act, sam, summary, reported, join } = await midGame();
    await join('Lee');
    for (const player of [sam, sam, 'kim']) expect(outcome(await act('host', 'remove', { player }))).toBe(200);
    expect([(await summary()).size, await reported()]).toEqual([1, ['Lee', 'Sam']]);
  });

  it('is finished by the next request, if it was cut short', async () => {
    const { app, act, sam, view } = await midGame();
    vi.spyOn(app.services.store.audience, 'amend').mockRejectedValueOnce(new StoreUnavailable());
    expect(outcome(await act('host', 'remove', { player: sam }))).toBe('busy');
    expect((await view('Sam')).code).toBe('unauthorized');
  });

  it('leaves a game of 20 Questions running', async () => {
    const { act, sam } = await midGame();
    await act('host', 'next-game', { game: 'twenty-questions' });
    await act('host', 'start');
    expect((await act('host', 'remove', { player: sam })).json.status).toBe('playing');
  });
});

describe("handing a member's place over", () => {
  it.each(['id', 'name'])('by %s moves their name, score and answers, and ends the old token', async (by) => {
    const scene = await midGame();
    const { act, view, watch, sam, open, room, another } = scene;
    const [phone, behind] = [await watch('Sam'), await stale(scene, 'Sam')];
    await open.say('Sam', 'my guess');
    await act('host', 'hand-over', { player: by === 'id' ? sam : ' SAM ', token: NEW_PHONE });
    expect([phone.at(-1).problem.code, (await behind.view(room, 'Sam')).code]).toEqual(Array(2).fill('unauthorized'));

    room.tokens.Sam = NEW_PHONE;
    expect(await another().view(room, 'Sam')).toMatchObject({
      you: { role: 'audience', id: sam },
      audience: { name: 'Sam', score: 100, size: 2, open: { response: 'my guess' } },
    });
    await act('host', 'undo');
    const again = await scene.ask(2);
    expect(outcome(await again.say('Sam', again.key))).toBe(200);
    await act('host', 'skip');
    expect((await view('Sam')).audience.score).toBe(400);
  });

  it('is not undone by a filing that began before it', async () => {
    const { app, room, act, ask, open, view } = await midGame();
    await open.say('Sam', open.key);
    const { audience } = app.services.store;
    const holding = vi.spyOn(audience, 'file').mockResolvedValue();
    for (const card of [2, 3, 4]) {
      await act('host', 'skip');
      await (await ask(card)).say('Sam', 'no idea');
    }
    const { entry, state } = await app.load(room);
    const { fileOldAnswers } = await callRoll(audience, entry, state);
    await act('host', 'hand-over', { player: 'Sam', token: NEW_PHONE });
    expect(holding).toHaveBeenCalled();
    holding.mockRestore();
    await fileOldAnswers();
    room.tokens.Sam = NEW_PHONE;
    expect((await view('Sam')).audience.score).toBe(300);
  });

  it('is refused for a stranger, one who was removed, or a code that is in use', async () => {
    const { act, sam } = await midGame();
    const hand = async (player, token = NEW_PHONE) =>
      (await act('host', 'hand-over', { player, token, inAudience: true })).json;
    expect((await hand('Nobody')).detail).toMatch(/Nobody in the audience is called Nobody/);
    await act('host', 'add-console', { token: 'a-console' });
    await hand('Sam');
    expect([(await hand('Kim')).code, (await hand('Kim', 'a-console')).code]).toEqual(['conflict', 'conflict']);
    await act('host', 'remove', { player: sam });
    expect((await hand(sam, 'another-code')).code).toBe('invalid_move');
  });

  it('can tell a member called p1 from the first seat', async () => {
    const { act, join, view, room } = await hall(store);
    await join('p1');
    await act('host', 'hand-over', { player: 'p1', inAudience: true, token: NEW_PHONE });
    room.tokens.fan = NEW_PHONE;
    expect([(await view('fan')).you.role, (await view()).players[0].name]).toEqual(['audience', 'Asha']);
  });
});

describe('an audience that an earlier release stored', () => {
  /** İpek has the id that her name used to give, and the room's record names Rude as removed. */
  async function earlier() {
    const { app, room, another } = await hall(store);
    const { entry, head, state } = await app.load(room);
    const intake = intakeOf({ entry, state });
    const ids = {};
    for (const name of ['İpek', 'Rude']) {
      ids[name] = memberId(intake, `0 ${name.toLowerCase()}`);
      room.tokens[name] = `${ids[name]}.secret`;
      await app.services.store.audience.join(
        intake,
        { id: ids[name], name, tokenHash: hashToken(room.tokens[name]) },
        9,
      );
    }
    const data = deflateJson({ ...head.version, state: { ...state, removed: { [ids.Rude]: 'Rude' } } });
    const Item = marshall({ ...roomItem(entry, `v#${padded(state.version)}`), format: 3, data });
    await store.client().send(new PutItemCommand({ TableName: TABLE_NAME, Item }));
    const { act, view, load } = another();
    return { room, load, act: (...move) => act(room, ...move), view: (who) => view(room, who) };
  }

  it('keeps its tokens and its names', async () => {
    const { act, view, room } = await earlier();
    await act('host', 'lock', { locked: true });
    await act('host', 'lock', { locked: false });
    expect((await view('İpek')).audience).toMatchObject({ name: 'İpek', size: 1 });
    for (const name of ['İpek', 'ipek']) {
      for (const place of ['audience', 'players']) expect(outcome(await act(null, place, { name }))).toBe('name_taken');
    }
    await act('host', 'hand-over', { player: 'IPEK', token: NEW_PHONE });
    room.tokens.İpek = NEW_PHONE;
    expect((await view('İpek')).audience.name).toBe('İpek');
  });

  it('keeps out those whom it removed, until clearing forgets them', async () => {
    const { act, view, load, room } = await earlier();
    expect([(await view('Rude')).code, outcome(await act(null, 'audience', { name: 'Rude' }))]).toEqual([
      'unauthorized',
      201,
    ]);
    await act('host', 'clear-audience');
    expect([(await view('Rude')).code, (await load(room)).state.removed]).toEqual(['unauthorized', {}]);
  });
});

it('undo after removing a member brings them back with their score, and takes back no play', async () => {
  const { act, another, room, sam } = await midGame();
  const { json: before } = await act('host', 'remove', { player: sam });
  const { json: after } = await act('host', 'undo');
  expect([before.console.undoBringsBack, after.step, after.game]).toEqual([sam, before.step, before.game]);
  expect((await another().view(room, 'Sam')).audience).toMatchObject({ score: 100, size: 2 });
});

it('a process that knew a player by their new seat takes their move once the host has brought the old one back', async () => {
  const { app, act, another, room } = await hall(store, { playAlongSeconds: 0 }, { players: ['Asha', 'Ben'] });
  await act('host', 'remove', { player: 'p1' });
  room.tokens.again = (await app.act(room, undefined, 'players', { name: 'Asha' })).json.token;
  const behind = another();
  await behind.view(room, 'again');
  await act('host', 'bring-back', { player: 'p1' });
  await act('host', 'start');
  const { json } = await behind.act(room, 'again', 'choose', { category: 0, card: 0 });
  expect([json.you?.id, json.game?.phase]).toEqual(['p1', 'answer']);
});
