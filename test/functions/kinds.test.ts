import { afterAll, expect, it } from 'vitest';
import { BONES, LIFE_CYCLE, PRIMES } from '../support/packs.ts';
import { startServer } from '../support/server.ts';

const server = await startServer();
const { client } = server;
afterAll(() => server.stop());

it('the audience plays every kind, each member alone, and a built-in tie-break leaves the next game whole', async () => {
  const unanswered = [LIFE_CYCLE, PRIMES].map((question) => ({ ...question, answer: undefined }));
  const pack = { title: 'Kinds', questions: [BONES, ...unanswered] };
  const options = { answerSeconds: 0, playAlongSeconds: 300 };
  const { code, hostToken } = await client.createRoom({ game: 'quiz', options, pack, players: ['Asha', 'Ben'] });
  const [near, far] = [await client.joinAudience(code, 'Near'), await client.joinAudience(code, 'Far')];
  const host = (action, body = {}) => client.act(code, hostToken, action, body);

  await host('start');
  for (const [right, wrong] of [
    ['190', '150'],
    [LIFE_CYCLE.choices, LIFE_CYCLE.choices.toReversed()],
    [['5', '2'], ['5']],
  ]) {
    const { id, choices } = (await host('next')).game.question;
    const letterOf = (text) => choices.find((one) => one.text === text).letter;
    const reply = (given) => ({ question: id, ...(choices ? { choices: given.map(letterOf) } : { text: given }) });
    await client.playAlong(code, near.token, reply(right));
    await client.playAlong(code, far.token, reply(wrong));
    await host('next');
  }
  const [nearView, farView] = await Promise.all([near, far].map(({ token }) => client.view(code, token)));
  expect([nearView.audience.score, farView.audience.score]).toEqual([300, 0]);
  expect(farView.game.last.answer).toBe('2, 5');

  expect((await host('tie-break')).game.question).toMatchObject({ kind: 'nearest', category: 'Tie-break' });
  expect((await host('next-game', { game: 'quiz' })).status).toBe('lobby');
});
