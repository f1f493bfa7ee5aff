import { expect } from 'vitest';
import { expectAccessible } from './axe.ts';
import { expectToFit } from './fit.ts';
import { openStudio, test } from './studio.ts';
import { apiAs, BIG_SCREEN, button, PHONE, signIn, sumsPack } from './support.ts';

const { server, open } = await openStudio();
const { client } = server;
const { key } = await apiAs(client, server.ownerKey).post('/teachers', { name: 'T' });
const { get, post } = apiAs(client, key);

test('one click sets a pack as homework, and one click plays it with the class', async () => {
  const { id, pupils } = await post('/classes', { name: '7B', pupils: ['Asha'] });
  await post('/packs', sumsPack());
  const homework = async () => (await apiAs(client, pupils[0].pass).get('/me')).assignments;
  const { page, faults } = await open(PHONE);
  await signIn(page, key);

  await button(page, 'Set homework: Sums').dblclick();
  await page.getByText('Set for 7B: 20 questions.').waitFor();
  await expectAccessible(page);
  await expectToFit(page);
  await button(page, 'Change due date').click();
  await page.getByLabel('Has a due date').uncheck();
  await button(page, 'Save').click();
  await page.getByText('It has no due date.').waitFor();
  expect(await homework()).toMatchObject([{ title: 'Sums', total: 20, due: null }]);
  await button(page, 'Take it back').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Take it back' }).click();
  await button(page, 'Set homework: Sums').waitFor();
  expect(await homework()).toEqual([]);

  await post(`/classes/${id}/assignments`, { pack: sumsPack() });
  await button(page, 'Set homework: Sums').click();
  await page.getByRole('dialog').getByRole('link', { name: 'Set, with no due date' }).waitFor();
  await button(page, 'Cancel').click();
  expect(await homework()).toHaveLength(1);

  await button(page, 'Play Sums').click();
  await page.getByText('Marks go to the gradebook of 7B.').waitFor();
  expect((await get('/rooms')).rooms).toMatchObject([{ game: 'quiz', title: 'Sums', class: { id } }]);
  expect(faults).toEqual([]);
});

test('a teacher hosts a room from another computer, sets what was missed and deletes it', async () => {
  const { id, pupils } = await post('/classes', { name: '8C', pupils: ['Asha'] });
  const pack = (title) => ({ title, questions: [{ text: 'Longest river?', answer: 'Nile' }] });
  const room = await post('/rooms', { game: 'quiz', pack: pack('First'), class: id, players: ['Asha'] });
  const { code } = room;
  async function missAndEnd() {
    await client.act(code, key, 'start', {});
    await client.act(code, key, 'next', {});
    await client.act(code, room.players[0].token, 'answer', { text: 'Thames' });
    await client.act(code, key, 'end', {});
  }

  const { page, faults } = await open(BIG_SCREEN);
  await signIn(page, key);
  await page.goto(`/room#${code}`);
  await button(page, 'Start').waitFor();
  await missAndEnd();
  await client.act(code, key, 'next-game', { game: 'quiz', pack: pack('Second') });
  await missAndEnd();

  await page.getByRole('link', { name: 'Report', exact: true }).click();
  await button(page, 'Set what each pupil missed').click();
  await page.getByText('each pupil gets what they missed.').waitFor();
  expect((await apiAs(client, pupils[0].pass).get('/me')).assignments).toMatchObject([
    { title: expect.stringContaining('Second') },
  ]);
  const kept = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, history.state]));
  expect(kept.split(key), 'the key is kept once, and in no pass').toHaveLength(2);

  await button(page, 'Delete this room').click();
  await page.getByText('where its teacher can erase them too').waitFor();
  await button(page, 'Delete for good').click();
  await page.getByText('Its marks stay in the class’s gradebook.').waitFor();

  const { code: strangers } = await client.createRoom({ game: 'quiz' });
  await page.goto(`/room#${strangers}`);
  await page.getByText('The host starts the game.').waitFor();
  expect(faults).toEqual([]);
});
