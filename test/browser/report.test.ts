import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import { range } from '../../shared/core/lists.ts';
import { WHOLE_CLASS } from '../support/lesson.ts';
import { expectAccessible } from './axe.ts';
import { openStudio, test } from './studio.ts';
import { answerTo, BIG_SCREEN, button, openLobby, sumsPack } from './support.ts';

const { server, open } = await openStudio();

test('a host finds the report from the landing page, saves it, plays the misses and deletes the room', async () => {
  const { client } = server;
  const { page, faults } = await open(BIG_SCREEN);
  const code = await openLobby(page, 'Jeopardy', { options: WHOLE_CLASS, pack: sumsPack() });
  const { token } = await client.join(code, 'Asha');
  await button(page, /^Start/).click();
  await expect.poll(async () => (await client.view(code)).status, { timeout: 10_000 }).toBe('playing');
  for (const card of range(5)) {
    const { game } = await client.act(code, token, 'choose', { category: 0, card });
    await client.act(code, token, 'answer', { text: card === 3 ? '<b>7</b>' : answerTo(game.question.text) });
  }
  await button(page, 'End game').click();
  await button(page, 'End it now').click();
  await button(page, 'Another game').waitFor();

  await page.goto('/');
  await page.getByText('Your rooms and reports').click();
  await page.getByRole('link', { name: `Report of room ${code}` }).click();
  const hardest = page.getByRole('list', { name: 'Hardest questions' }).getByRole('listitem').first();
  expect(await hardest.textContent()).toMatch(/Question 4.*1 said “<b>7<\/b>”/);
  await button(page, 'Show names and scores').click();
  expect(await page.getByRole('row', { name: /Asha/ }).getByRole('img', { name: 'right' }).count()).toBe(4);
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download CSV').click()]);
  expect(await readFile(await download.path(), 'utf8')).toContain('Asha,player');

  await button(page, 'Play the missed questions').click();
  await page.waitForURL(/\/room/);
  expect(await client.view(code)).toMatchObject({ status: 'lobby', setup: { pack: { title: 'Second chance' } } });

  await page.goto(`/report#${code}`);
  await hardest.waitFor();
  await button(page, 'Delete this room').click();
  await button(page, 'Delete for good').click();
  await page.getByRole('heading', { name: 'The room is deleted' }).waitFor();
  await expectAccessible(page);
  await expect(client.view(code)).rejects.toMatchObject({ problem: { code: 'not_found' } });
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(code);
  expect(faults).toEqual([]);
});
