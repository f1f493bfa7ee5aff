import { expect } from 'vitest';
import { range } from '../../shared/core/lists.ts';
import { WHOLE_CLASS } from '../support/lesson.ts';
import { expectAccessible } from './axe.ts';
import { openStudio, test } from './studio.ts';
import { BIG_SCREEN, button, overflow, PHONE, sumsPack } from './support.ts';

const { server, openRoom } = await openStudio();

async function openQuestion(players: string[], pack = sumsPack()) {
  const { client } = server;
  const room = await client.createRoom({
    game: 'jeopardy',
    options: { ...WHOLE_CLASS, answerSeconds: 120 },
    players,
    pack,
  });
  const host = (action, body = {}) => client.act(room.code, room.hostToken, action, body);
  const play = (seat, action, body) => client.act(room.code, room.players[seat].token, action, body);
  await host('start');
  await play(0, 'choose', { category: 0, card: 0 });
  const watch = (viewport) => openRoom(viewport, room.code, { hostToken: room.hostToken, seats: [] });
  return { code: room.code, host, play, watch };
}

test('the projector shows 40 names whole, but not the last to reply, or one of a group that is ruled on', async () => {
  const names = range(40).map((n) => `${['Mohammed Al', 'Александра', '山田太郎', 'Alexandria'][n % 4]} ${n}`);
  const { host, play, watch } = await openQuestion(names);
  const { page, faults } = await watch(BIG_SCREEN);
  const roll = page.locator('[data-part="roll"]');
  await roll.getByText(names[39]).waitFor();
  const isCut = (name) => name.scrollWidth > name.clientWidth || name.getBoundingClientRect().bottom > innerHeight;
  for (const name of await roll.locator('bdi').all()) expect(await name.evaluate(isCut)).toBe(false);

  await Promise.all(range(39).map((seat) => play(seat, 'answer', { text: seat < 15 ? 'Oslo' : 'Rome' })));
  await roll.getByText('Collecting the last replies').waitFor();
  expect(await roll.getByRole('listitem').count()).toBe(0);

  await host('skip');
  await host('rule', { player: 'p2', right: false });
  await page.getByText('The host rejects an answer that 15 gave').waitFor();
  expect(faults).toEqual([]);
});

test('a report opens with no name and no rude answer, and shows scores on a phone', async () => {
  const questions = sumsPack()
    .questions.slice(0, 5)
    .map((question) => ({ ...question, category: 'Sums $x^2$' }));
  const { code, host, play, watch } = await openQuestion(['Asha', 'Ben'], { title: 'Sums', questions });
  await play(0, 'answer', { text: 'fuck this' });
  await play(1, 'answer', { text: 'Oslo' });
  await host('end');
  const { page, faults } = await watch(PHONE);
  await page.goto(`/report#${code}`);
  await page.getByRole('list', { name: 'Hardest questions' }).locator('math').waitFor();
  expect(await page.content()).not.toMatch(/Asha|fuck/);

  await button(page, 'Show names and scores').click();
  const row = page.getByRole('row', { name: /Asha/ });
  await row.getByRole('cell', { name: '-100' }).waitFor();
  await row.getByRole('cell', { name: 'wrong' }).hover();
  expect((await overflow(page)).sideways).toBe(false);
  await expectAccessible(page);
  await button(page, 'Asha').click();
  const dialog = page.getByRole('dialog');
  await dialog.waitFor();
  expect(await page.content()).not.toContain('fuck');
  await dialog.getByRole('button', { name: 'Show the rude answer' }).click();
  await dialog.getByText('fuck this').waitFor();
  expect(faults).toEqual([]);
});
