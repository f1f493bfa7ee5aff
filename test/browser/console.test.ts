import { expect } from 'vitest';
import { makePairingCode } from '../../web/console/pairing.ts';
import { expectAccessible } from './axe.ts';
import { openStudio, test } from './studio.ts';
import { BIG_SCREEN, button, holdPass, overflow, PHONE, sumsPack } from './support.ts';

const KEY = 'Mitochondrion';

const { server, open, openRoom } = await openStudio();

test('the host judges from a paired phone, and nobody else can find the key', async () => {
  const { client } = server;
  const pack = { title: 'Cells', questions: sumsPack().questions.map((one) => ({ ...one, answer: KEY })) };
  const options = { answering: 'everyone', judging: 'host', dailyDoubles: 'off', answerSeconds: 300 };
  const room = await client.createRoom({ game: 'jeopardy', options, pack, players: ['Asha', 'Ben', 'Chidi'] });
  const { code, hostToken, players } = room;
  const scores = async () => (await client.view(code)).players.map(({ score }) => score);
  const devices = await Promise.all([BIG_SCREEN, PHONE, PHONE].map(open));
  const [stage, remote, pupil] = devices.map(({ page }) => page);
  await holdPass(stage, code, { hostToken, seats: [] });
  await Promise.all([stage.goto(`/room#${code}`), remote.goto(`/console#${code}`)]);

  await button(stage, 'Open a console to judge').click();
  const field = stage.getByLabel('The code on your phone');
  expect(await field.getAttribute('type')).toBe('password');
  await field.fill((await remote.locator('[data-part="console-code"]').innerText()).toLowerCase());
  await remote.reload();
  await expectAccessible(stage);
  await button(stage, 'Pair').click();
  await button(stage, 'Close').click();
  await button(remote, 'Start').click();
  await remote.getByRole('heading', { name: /to choose/ }).waitFor();

  const { turn } = await client.view(code);
  await client.act(code, players.find(({ id }) => id === turn).token, 'choose', { category: 0, card: 0 });
  for (const [seat, text] of ['powerhouse', 'Powerhouse'].entries()) {
    await client.act(code, players[seat].token, 'answer', { text });
  }
  await remote.getByText(KEY).waitFor();
  await client.act(code, hostToken, 'rule', { player: players[2].id, right: false });
  await button(remote, 'Pause').click();
  await stage.getByText('Every clock has stopped.').waitFor();
  expect(await stage.content()).not.toContain(KEY);
  await expectAccessible(remote);
  expect((await overflow(remote)).sideways).toBe(false);

  const received = [];
  pupil.on('response', (reply) => reply.url().includes('/api/') && received.push(reply.text().catch(() => '')));
  pupil.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => received.push(payload)));
  await pupil.goto(stage.url());
  await pupil.getByText('Every clock has stopped.').waitFor();
  const seen = [await pupil.content(), ...(await Promise.all(received))].join();
  expect(seen).toContain('"paused":true');
  expect(seen).not.toContain(KEY);
  await pupil.goto(`/console#${code}`);
  await pupil.locator('[data-part="console-code"]').waitFor();
  await expectAccessible(pupil);
  expect(await pupil.content()).not.toContain(KEY);

  await button(stage, 'Resume').click();
  await button(remote, 'Pause').waitFor();
  await button(remote, 'Accept powerhouse').click();
  await expect.poll(scores).toEqual([100, 100, -100]);
  await button(remote, 'Undo').click();
  await expect.poll(scores).not.toEqual([100, 100, -100]);
  expect(devices.flatMap(({ faults }) => faults)).toEqual([]);
});

test('a console moves a player to another team and hands over the seat, which the laptop lets go at once', async () => {
  const { client } = server;
  const room = await client.createRoom({ game: 'jeopardy', options: { teams: 2 }, players: ['Asha', 'Ben'] });
  const { code, hostToken, players } = room;
  const { page, faults } = await open(PHONE);
  await holdPass(page, code, { hostToken, seats: players });
  await page.goto(`/console#${code}`);
  await button(page, /^Asha/).click();
  await page.getByRole('combobox', { name: /^Team/ }).selectOption('Tigers');
  await page.locator('[aria-label="Tigers"]', { hasText: 'Asha' }).waitFor();
  await page.getByText('Move to another device').click();
  const pairingCode = makePairingCode();
  await page.getByLabel('Its code').fill(pairingCode.replace(/^./, (letter) => (letter === 'B' ? 'C' : 'B')));
  await button(page, 'Hand over').click();
  await page.getByText('nothing has changed').waitFor();
  expect((await client.view(code, players[0].token)).you.id).toBe(players[0].id);
  await page.getByLabel('Its code').fill(pairingCode.toLowerCase());
  await expectAccessible(page);
  await button(page, 'Hand over').click();
  await page.waitForFunction((token) => !JSON.stringify(localStorage).includes(token), players[0].token);
  expect((await client.view(code, pairingCode.replaceAll(' ', ''))).you.id).toBe(players[0].id);
  expect(faults).toEqual([]);
});

test('a pupil who was removed by mistake comes back whole: on their waiting phone, or after joining again', async () => {
  const { client } = server;
  const { code, hostToken, players } = await client.createRoom({ game: 'jeopardy', players: ['Asha', 'Ben'] });
  const [, ben] = players;
  const host = (action, body = {}) => client.act(code, hostToken, action, body);
  await host('start');
  await host('adjust', { player: ben.id, by: 700 });
  const [phone, remote] = await Promise.all([openRoom(PHONE, code, { seats: [ben] }), open(PHONE)]);
  await holdPass(remote.page, code, { hostToken, seats: [] });
  await remote.page.goto(`/console#${code}`);
  await button(remote.page, 'Players').click();
  await button(remote.page, /^Ben/).click();
  await button(remote.page, 'Remove').click();
  await button(remote.page, 'Remove them').click();
  await phone.page.getByText('You are out of the room').waitFor();
  await button(remote.page, 'Undo removal').click();
  await phone.page.locator('[data-part="jeopardy"]').waitFor();

  await host('remove', { player: ben.id });
  await client.join(code, 'Ben');
  await button(remote.page, 'Bring back').click();
  await expectAccessible(remote.page);
  await remote.page.getByRole('dialog').getByRole('button', { name: 'Bring back' }).click();
  await button(remote.page, /^Ben.*700/).waitFor();
  expect((await client.view(code)).players).toHaveLength(2);
  expect([...phone.faults, ...remote.faults]).toEqual([]);
});

test('a skip that would end the game asks first', async () => {
  const { client } = server;
  const { code, hostToken } = await client.createRoom({ game: 'twenty-questions', players: ['Asha'] });
  await client.act(code, hostToken, 'start', {});
  const { page } = await openRoom(BIG_SCREEN, code, { hostToken, seats: [] });
  await button(page, 'Skip').click();
  await page.getByText('so it would end the game').waitFor();
  expect((await client.view(code)).status).toBe('playing');
  await button(page, 'Go ahead').click();
  await button(page, 'Play again').waitFor();
});
