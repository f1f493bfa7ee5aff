import { expect, it } from 'vitest';
import { OWNER_KEY } from '../support/instance.ts';
import { ownInstance } from '../support/own-instance.ts';
import { makePack } from '../support/packs.ts';

const { api } = await ownInstance();
const post = async (path, body, token?) => (await api.call('POST', path, { body, token })).json;

it('says how many questions a game would use of a pack that is sent, with the options that are sent', async () => {
  const { use } = await post('/packs/game-fit', { game: 'wheel', options: { spins: 5 }, pack: makePack(2, 5) });
  expect(use).toEqual({
    count: 5,
    summary: 'Uses at most 5 of 10 questions.',
    leftOut: [{ reason: 'spins', count: 5, why: '5 are out of reach of 5 spins a round.' }],
  });
});

it('says so of the built-in pack, and of a saved one only to those who may play it', async () => {
  expect((await post('/packs/game-fit', { game: 'jeopardy' })).use.count).toBe(61);
  const { id } = await post('/packs', makePack(2, 5), OWNER_KEY);
  expect((await post('/packs/game-fit', { game: 'jeopardy', pack: id })).code).toBe('not_found');
  expect((await post('/packs/game-fit', { game: 'jeopardy', pack: id }, OWNER_KEY)).use.summary).toBe(
    'Uses all 10 questions.',
  );
});

it("says so of a room's own pack for its next game, to its host alone", async () => {
  const { code, hostToken, players } = await post('/rooms', { game: 'wheel', pack: makePack(8, 5), players: ['A'] });
  const ask = (game, token) => post(`/rooms/${code}/game-fit`, { game }, token);
  expect((await ask('jeopardy', hostToken)).use.summary).toBe('Uses 31 of 40 questions.');
  expect(await ask('high-low', hostToken)).toEqual({ game: 'high-low', lacks: 0, seats: 40 });
  expect((await ask('jeopardy', players[0].token)).code).toBe('forbidden');
});
