import { expect } from 'vitest';
import { expectAccessible } from './axe.ts';
import { openStudio, test } from './studio.ts';
import { answerTo, BIG_SCREEN, button, holdPass, loadedDice, overflow, PHONE, sumsPack } from './support.ts';

const { server, open } = await openStudio({ random: loadedDice(7).random });

function createRoom() {
  const options = { playAlongSeconds: 300 };
  return server.client.createRoom({ game: 'millionaire', options, pack: sumsPack(), players: ['Sam'] });
}

test('a pupil takes a seat back on a new phone, is removed, and joins again', async () => {
  const { code, hostToken } = await createRoom();
  const { page, faults } = await open(PHONE);
  await page.goto(`/join#${code}`);
  await page.getByLabel('Your name').fill('sam');
  await button(page, 'Take a seat on stage').click();
  await page.getByRole('alert').getByText('already called sam').waitFor();
  await button(page, 'That’s me').click();
  const token = (await page.locator('code').innerText()).replaceAll(' ', '');
  await server.client.act(code, hostToken, 'hand-over', { player: 'p1', token });
  await page.getByRole('heading', { name: 'You’re in!' }).waitFor();

  await server.client.act(code, hostToken, 'remove', { player: 'p1' });
  await page.getByRole('link', { name: 'Join again' }).click();
  await page.getByLabel('Your name').fill('Sam');
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: 'You’re in the audience!' }).waitFor();
  expect((await server.client.view(code)).players).toEqual([]);
  expect(faults).toEqual([]);
});

test('the host moves a member to a new phone, and then locks the room and clears the audience', async () => {
  const { code, hostToken } = await createRoom();
  const { token } = await server.client.joinAudience(code, 'İpek');
  const devices = await Promise.all([PHONE, PHONE].map(open));
  const [remote, phone] = devices.map(({ page }) => page);
  await holdPass(remote, code, { hostToken, seats: [] });
  await Promise.all([remote.goto(`/console#${code}`), phone.goto(`/join#${code}`)]);
  await phone.getByLabel('Your name').fill('ipek');
  await button(phone, 'Join the audience').click();
  await button(phone, 'That’s me').click();

  await button(remote, 'Room').click();
  await remote.getByText('Remove a member, or move them to another device').click();
  await remote.getByLabel('Their name').fill('ipek');
  await remote.getByLabel('New device’s code').fill(await phone.locator('code').innerText());
  await button(remote, 'Hand over').click();
  await phone.getByRole('heading', { name: 'You’re in the audience!' }).waitFor();
  await expect(server.client.view(code, token)).rejects.toMatchObject({ problem: { code: 'unauthorized' } });

  const idle = await server.client.joinAudience(code, 'Idle');
  await remote.getByLabel('Their name').fill('idle');
  await button(remote, 'Remove').click();
  await button(remote, 'Remove them').click();
  await expect.poll(() => remote.getByLabel('Their name').inputValue()).toBe('');
  await expect(server.client.view(code, idle.token)).rejects.toMatchObject({ problem: { code: 'unauthorized' } });

  await button(remote, 'Clear').click();
  await remote.getByText('Undo cannot take this back').waitFor();
  await expectAccessible(remote);
  await button(remote, 'Lock and clear').click();
  await phone.getByRole('link', { name: 'Join again' }).waitFor();
  await remote.getByText('Audience of 0').waitFor();
  expect((await server.client.view(code)).locked).toBe(true);
  expect(devices.flatMap(({ faults }) => faults)).toEqual([]);
});

test('the audience answers, is asked as a lifeline, and learns its verdict after the wait', async () => {
  const { code, hostToken, players } = await createRoom();
  const seat = players[0]?.token ?? '';
  const devices = await Promise.all([BIG_SCREEN, PHONE].map(open));
  const [{ page: stage }, { page: zoe }] = devices as [(typeof devices)[0], (typeof devices)[0]];
  await Promise.all([stage.goto(`/room#${code}`), zoe.goto(`/join#${code}`)]);
  await zoe.getByLabel('Your name').fill('Zoe');
  await button(zoe, 'Join the audience').click();
  await zoe.getByRole('heading', { name: 'You’re in the audience!' }).waitFor();
  await expectAccessible(zoe);

  await server.client.act(code, hostToken, 'start', {});
  const { game } = await server.client.act(code, seat, 'lifeline', { name: 'fifty-fifty' });
  const answer = answerTo(game?.question?.text ?? '');
  const choice = game?.question?.choices?.find(({ text }) => text === answer)?.letter ?? '';
  await button(zoe, `${choice} ${answer}`).waitFor();
  await expectAccessible(zoe);
  await zoe.keyboard.press(choice);
  await zoe.getByRole('heading', { name: 'Locked in' }).waitFor();

  await server.client.act(code, seat, 'lifeline', { name: 'audience' });
  await stage.getByRole('figure').getByText('100%').waitFor();
  const wrong = game?.question?.choices?.find(({ letter }) => letter !== choice)?.letter ?? '';
  await server.client.act(code, seat, 'answer', { choice: wrong });
  const panel = stage.getByRole('complementary', { name: 'The audience' });
  await panel.getByText('Waiting for the audience').waitFor();
  expect(await overflow(stage)).toEqual({ sideways: false, down: false });
  await expectAccessible(stage);
  await zoe.reload();
  await zoe.getByRole('heading', { name: 'Locked in' }).waitFor();
  expect(await zoe.locator('[data-part="standing"]').textContent()).toBe('Zoe₹0');

  await server.client.act(code, hostToken, 'skip', {});
  await zoe.getByText('You came 1st of 1').waitFor();
  await zoe.getByRole('heading', { name: 'Right! +₹1,000' }).waitFor();
  await panel.getByRole('listitem').getByText('Zoe').waitFor();
  await Promise.all([stage, zoe].map(expectAccessible));
  expect(devices.flatMap(({ faults }) => faults)).toEqual([]);
});
