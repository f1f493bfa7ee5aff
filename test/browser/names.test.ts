import { expect } from 'vitest';
import { range } from '../../shared/core/lists.ts';
import { expectToFit } from './fit.ts';
import { openStudio, test } from './studio.ts';
import { answerTo, BIG_SCREEN, button, sumsPack } from './support.ts';

const { server, openRoom } = await openStudio();
const { client } = server;

const ALIKE = ['Mohammed Akhtar', 'Mohammed Alam', 'Alexandra Smith', 'Alexander Brown', 'Christopher Lee'];
const CLASS = [...ALIKE, ...range(9).map((n) => `Pupil ${n + 1}`)];
const UNTIMED = { answerSeconds: 0, roundSeconds: 0, dailyDoubles: 'off' };

async function room(options, names, pack = sumsPack()) {
  const created = await client.createRoom({
    game: 'jeopardy',
    pack,
    options: { ...UNTIMED, ...options },
    players: names,
  });
  const { code, hostToken, players } = created;
  return {
    code,
    host: (name, body = {}) => client.act(code, hostToken, name, body),
    play: (seat, name, body) => client.act(code, players[seat].token, name, body),
    open: async () => (await openRoom(BIG_SCREEN, code, { hostToken, seats: [] })).page,
  };
}

test('names that start alike are whole in the scores, in Final’s reveal and on the podium', async () => {
  const questions = [...sumsPack().questions, { text: 'Last?', answer: 'Yes', round: 'final' }];
  const { host, play, open } = await room({}, CLASS, { title: 'Sums', questions });
  await host('start');
  for (const seat of range(5)) await host('adjust', { player: `p${seat + 1}`, by: 3000 - seat });
  const page = await open();
  await page.getByText('Christopher Lee').waitFor();
  await expectToFit(page, ALIKE);
  await host('next-round');
  await host('next-round');
  for (const seat of CLASS.keys()) await play(seat, 'wager', { amount: seat < 5 ? 2900 : 0 });
  for (const seat of CLASS.keys()) await play(seat, 'answer', { text: 'Yes' });
  await button(page, 'Skip to the result').click();
  await page.locator('[data-part="winners"]').waitFor();
  await expectToFit(page, ALIKE);
});

test('the names of teams and of their members are whole in the lobby', async () => {
  const { host, open } = await room({ teams: 4 }, CLASS);
  await host('rename-team', { team: 't1', name: 'The Quizzly Bears' });
  const page = await open();
  await page.getByText('The Quizzly Bears').waitFor();
  await expectToFit(page, [...ALIKE, 'The Quizzly Bears']);
});

test('eight long names stay clear of the lobby’s buttons, and are whole under the board', async () => {
  const names = [...ALIKE, 'Mohammed Ali', 'Alexandra Smyth', 'Christopher Li'];
  const { host, open } = await room({}, names);
  const page = await open();
  await page.getByText('8 contestants').waitFor();
  await expectToFit(page, names);
  await host('start');
  await page.locator('[data-part="scoreboard"]').waitFor();
  await expectToFit(page, names);
});

test('the names of the audience’s leaders are whole', async () => {
  const { code, host, play, open } = await room({ playAlongSeconds: 15 }, ['Ada']);
  const members = await Promise.all(ALIKE.map((name) => client.joinAudience(code, name)));
  await host('start');
  const { question } = (await play(0, 'choose', { category: 0, card: 0 })).game;
  for (const { token } of members)
    await client.act(code, token, 'play-along', { question: question.id, text: answerTo(question.text) });
  await host('skip');
  const page = await open();
  await page.locator('[data-part="leaders"]').waitFor();
  await expectToFit(page, ALIKE);
});

test('a change of game says beforehand that the pack will not go round, and offers teams', async () => {
  const { code, open } = await room({}, CLASS);
  const page = await open();
  await button(page, 'Change game').click();
  await button(page, /Millionaire/).click();
  await page.getByText('enough questions for only 3 players or teams').waitFor();
  expect(await button(page, 'Save').isDisabled()).toBe(true);
  await button(page, 'Play in 3 teams').click();
  await button(page, 'Save').click();
  await expect.poll(async () => (await client.view(code)).teams?.length).toBe(3);
});
