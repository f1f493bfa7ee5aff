import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import type { GameChoice } from '../../../shared/api/client.ts';
import { WARM_ROUTES } from '../../../shared/api/routes/warm.ts';
import type { NewRoom } from '../../../shared/api/schemas/replies.ts';
import type { View } from '../../../shared/games/views.ts';
import { randomMove } from '../../support/moves.ts';
import { answerTo, makePack } from '../../support/packs.ts';
import { seeded } from '../../support/random.ts';
import type { Stage } from './stage.ts';
import type { Json } from './synthesis.ts';

const PAIR = ['Ada Quill', 'Zoë Quill'];
const GAMES: (GameChoice & { players: string[] })[] = [
  { game: 'wheel', options: { spins: 4 }, pack: makePack(2, 5), players: PAIR },
  { game: 'jeopardy', pack: makePack(1, 6), players: PAIR },
  { game: 'millionaire', pack: makePack(4, 5), players: ['Ada Quill'] },
  { game: 'high-low', options: { mode: 'predict', draws: 3 }, players: PAIR },
  { game: 'twenty-questions', players: ['Ada Quill'] },
];

export function gameChecks(stage: Stage): void {
  const { latest } = stage;

  /** People move at random. When only a bot or a clock is waited for, the host's page wakes the room. */
  async function playOut({ code, hostToken, players }: NewRoom, after: (view: View) => void): Promise<View> {
    const { client, gateway } = stage;
    const random = seeded(1);
    const tokens = new Map(players.map(({ id, token }) => [id, token]));
    let view = await client.act(code, hostToken, 'start', {});
    while (view.status !== 'over') {
      const waitingFor = view.waitingFor.filter((id) => tokens.has(id));
      if (waitingFor.length > 0) {
        const { seat, action, body } = randomMove({ ...view, waitingFor }, random);
        view = await client.act(code, tokens.get(seat) ?? '', action, { ...body, step: view.step });
      } else {
        gateway.now = view.wakeAt ?? expect.unreachable('The game waits for nothing.');
        view = await client.view(code, hostToken);
      }
      after(view);
    }
    return view;
  }

  /** A question that is open to one seat and one fan, each with a socket. */
  async function openQuestion(name: string): Promise<NewRoom & { token: string; fan: string }> {
    const { client, gateway } = stage;
    const options = { playAlongSeconds: 5, dailyDoubles: 'off' };
    const room = await client.createRoom({ game: 'jeopardy', options, pack: makePack(1, 6), players: ['Ada Quill'] });
    const { code, hostToken } = room;
    const token = room.players[0]?.token ?? '';
    const fan = (await client.joinAudience(code, 'Фаня Quill')).token;
    await gateway.say(`${name}-fan=`, { type: 'watch', code, token: fan });
    await gateway.say(`${name}-seat=`, { type: 'watch', code, token });
    await client.act(code, hostToken, 'start', {});
    await client.act(code, token, 'choose', { category: 0, card: 0 });
    return { ...room, token, fan };
  }

  it.each(GAMES)('play $game to its end, and push each move to the big screen and a phone', async (choice) => {
    const { client, gateway } = stage;
    const room = await client.createRoom(choice);
    const [ada] = room.players;
    if (choice.game === 'jeopardy') await client.act(room.code, room.hostToken, 'add-bot', {});
    await gateway.say('screen=', { type: 'watch', code: room.code });
    await gateway.say('phone=', { type: 'watch', code: room.code, token: ada?.token });
    expect(latest('screen=').view.status).toBe('lobby');

    await playOut(room, ({ step, version }) => {
      expect(latest('phone=').view).toMatchObject({ step, you: { id: ada?.id } });
      expect(latest('screen=').view).toMatchObject({ version, you: null });
    });
    expect(latest('phone=').view).toMatchObject({ status: 'over', game: { kind: choice.game } });
  });

  it('keep only the receipt of a repeated hint', async () => {
    const { client } = stage;
    const { code, hostToken, players } = await client.createRoom({ game: 'twenty-questions', players: ['Ada Quill'] });
    await client.act(code, hostToken, 'start', {});
    const hint = (): Promise<View> => client.act(code, players[0]?.token ?? '', 'hint', {});
    const { version } = await hint();
    expect((await hint()).version).toBe(version);
  });

  /** Sends the first of a prompt's replies, which has to be one update by this Lambda and no other write. */
  async function expectSealed(room: NewRoom, view: View, lambda: string, action: Json, body: object): Promise<void> {
    const { client, gateway, stack } = stage;
    const seat = room.players.find(({ id }) => id === view.waitingFor[0]);
    const before = gateway.calls.length;
    const after = await client.act(room.code, seat?.token ?? '', action, body);
    expect(after).toMatchObject({ step: view.step, replied: [seat?.id] });
    const writes = gateway.calls.slice(before).filter((call) => /^dynamodb:(?!GetItem|Query)/.test(call.action));
    expect(writes).toMatchObject([{ caller: stack.lambda(lambda).id, action: 'dynamodb:UpdateItem' }]);
  }

  it("seal a vote for the Wheel's category", async () => {
    const { client } = stage;
    const room = await client.createRoom({ game: 'wheel', pack: makePack(2, 5), players: [...PAIR, 'Max Quill'] });
    const { turn } = await client.act(room.code, room.hostToken, 'start', {});
    const spin = (): Promise<View> =>
      client.act(room.code, room.players.find(({ id }) => id === turn)?.token ?? '', 'spin', {});
    // A bundle's chance cannot be seeded, so the host takes back every spin that lands elsewhere.
    let view = await spin();
    while (view.game?.phase !== 'vote') {
      await client.act(room.code, room.hostToken, 'undo', {});
      view = await spin();
    }
    await expectSealed(room, view, 'spin', 'choose', { category: 0 });
  });

  it('seal a wager and an answer in Final', async () => {
    const room = await stage.client.createRoom({ game: 'jeopardy', pack: makePack(), players: PAIR });
    const host = (action: Json): Promise<View> => stage.client.act(room.code, room.hostToken, action, {});
    await host('start');
    await host('next-round');
    await expectSealed(room, await host('next-round'), 'wager', 'wager', { amount: 0 });
    await expectSealed(room, await host('skip'), 'answer', 'answer', { text: 'Wrong' });
  });

  it('seal a call of higher or lower', async () => {
    const { client } = stage;
    const room = await client.createRoom({ game: 'high-low', options: { mode: 'predict' }, players: PAIR });
    await client.act(room.code, room.hostToken, 'start', {});
    const view = await client.act(room.code, room.players[0]?.token ?? '', 'draw-card', {});
    await expectSealed(room, view, 'draw-card', 'call', { call: 'higher' });
  });

  it.each(Object.values(WARM_ROUTES))(
    'warm $lambda with reads and its connections to the gateway',
    async ({ path, lambda }) => {
      const { client, gateway, stack } = stage;
      const { code, hostToken } = await client.createRoom({ game: 'wheel', pack: makePack(2, 5) });
      const before = gateway.calls.length;
      await client.json({ path: path.replace('{code}', code), token: hostToken });
      const calls = gateway.calls.slice(before);
      expect(new Set(calls.map(({ caller }) => caller))).toEqual(new Set([stack.lambda(lambda).id]));
      const others = calls.map(({ action }) => action).filter((action) => !/^dynamodb:(GetItem|Query)$/.test(action));
      expect(others).toEqual(Array(8).fill('execute-api:ManageConnections'));
    },
  );

  it('play with an audience, take a move back, report in a spreadsheet and delete the room', async () => {
    const { client, gateway } = stage;
    const { code, hostToken, token, fan } = await openQuestion('class');
    expect(latest('class-fan=').view.status).toBe('lobby');
    await gateway.runQueued();
    const { question } = latest('class-fan=').view.game;
    await client.playAlong(code, fan, { question: question.id, text: answerTo(question) });
    gateway.now += 5000;
    expect((await client.act(code, token, 'answer', { text: 'Wrong' })).players[0]?.score).toBeLessThan(0);
    await gateway.runQueued();
    expect(latest('class-fan=').view.audience.score).toBe(question.value);

    const file = await client.send({ path: `/rooms/${code}/report?format=xlsx`, token: hostToken });
    const parts = Object.values(unzipSync(new Uint8Array(await file.arrayBuffer())));
    expect(parts.map((part) => strFromU8(part)).join()).toContain('Фаня Quill');
    expect((await client.act(code, hostToken, 'undo', {})).players[0]?.score).toBe(0);

    await gateway.runQueued();
    await client.send({ method: 'DELETE', path: `/rooms/${code}`, token: hostToken });
    for (const who of ['fan', 'seat']) expect(latest(`class-${who}=`).problem.code).toBe('not_found');
    await expect(client.view(code)).rejects.toMatchObject({ problem: { code: 'not_found' } });
  });

  // Any request may be the first to find a clock run out, even one that belongs to another game.
  it.each([
    ['resume', {}],
    ['spin', {}],
    ['answer', { text: 'Too late' }],
    ['wager', { amount: 5 }],
    ['draw-card', {}],
    ['tree-guess', { reply: 'yes' }],
    ['watch', {}],
  ])('apply a time-out on %s, tell the audience, and forget a socket that has gone', async (name, body) => {
    const { client, gateway } = stage;
    const { code, hostToken, token } = await openQuestion(name);
    await gateway.runQueued();
    const { inboxes } = gateway.connections;
    inboxes.delete(`${name}-seat=`);
    gateway.now += 60_000;
    if (name === 'watch') await gateway.say('late=', { type: 'watch', code });
    else {
      const move = client.act(code, name === 'resume' ? hostToken : token, name as Json, body);
      await expect(move).rejects.toMatchObject({ problem: { status: 409 } });
      await gateway.runQueued();
    }
    expect(latest(`${name}-fan=`).view.game.last.results).toMatchObject([{ verdict: 'timeout' }]);

    inboxes.set(`${name}-seat=`, []);
    await client.act(code, hostToken, 'end', {});
    expect(inboxes.get(`${name}-seat=`)).toEqual([]);
  });
}
