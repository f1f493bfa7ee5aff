import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import { PETS, PETS_SHEET, replyFor } from '../support/matrices.ts';
import { expectAccessible } from './axe.ts';
import { expectToFit } from './fit.ts';
import { openStudio, test } from './studio.ts';
import { BIG_SCREEN, button, overflow, PHONE, signIn } from './support.ts';

const { server, open, openRoom } = await openStudio();
const { client, ownerKey } = server;

const sees = (page, text) => page.getByRole('main').getByText(text).first().waitFor();
const moodOf = (page) => page.locator('[data-part="twenty-questions"]').getAttribute('data-mood');

async function startRoom(players) {
  const { id } = await client.json({ method: 'POST', path: '/matrices?title=Pets', token: ownerKey, file: PETS_SHEET });
  const room = await client.createRoom({ game: 'twenty-questions', options: { matrix: id }, players });
  await client.act(room.code, room.hostToken, 'start', {});
  const reply = (said) => client.act(room.code, room.players[0].token, 'tree-guess', { reply: said });
  async function replyUntil(phase, replyTo) {
    let { game } = await client.view(room.code);
    while (game.phase !== phase) ({ game } = await reply(replyTo(game)));
  }
  return { ...room, matrix: id, reply, replyUntil };
}

test('set-up offers the guesser first, and on one device the others guess through a dialog', async () => {
  const { page, faults } = await open(BIG_SCREEN);
  await page.goto('/');
  await page.getByRole('link', { name: 'Start Game' }).click();
  await button(page, /^20 Questions/).click();
  await button(page, 'Start').click();
  await sees(page, 'Think of something');
  expect(await moodOf(page)).toBe('baffled');
  await button(page, 'Somebody has a guess').waitFor();
  await page.keyboard.press('o');
  await sees(page, '2 of 20');
  await page.getByRole('list', { name: 'Clues so far' }).getByText('Probably not').waitFor();
  await expectToFit(page);
  await expectAccessible(page);
  await button(page, 'Somebody has a guess').click();
  await page.keyboard.type('Is it a truck?');
  await page.keyboard.press('Enter');
  await button(page, 'That’s it!').click();
  await button(page, 'Sure? Tap again').click();
  await sees(page, /Player 2.* wins!/);
  await sees(page, 'lorry / truck');
  expect(faults).toEqual([]);
});

test('a phone races while the thinker replies, and every screen then shows how the game went', async () => {
  const { code, hostToken, players, reply, replyUntil } = await startRoom(['Ann', 'Bo']);
  const [{ page: stage }, { page: ann }, { page: bo }] = await Promise.all([
    openRoom(BIG_SCREEN, code, { hostToken, seats: [] }),
    ...players.map((seat) => openRoom(PHONE, code, { seats: [seat] })),
  ]);
  const field = bo.getByLabel('Can you guess it first?');
  await field.fill('<b>cat');
  const { game: first } = await client.view(code);
  await reply(replyFor(PETS, 'spoon', first) === 'yes' ? 'no' : 'yes');
  await bo.getByRole('list', { name: 'Clues so far' }).getByText(first.prompt).waitFor();
  await button(bo, 'Guess').click();
  await sees(stage, '<b>cat');
  await button(ann, 'Not that').waitFor();
  for (const page of [stage, ann, bo]) await expectToFit(page);
  for (const page of [ann, bo]) await expectAccessible(page);
  await button(ann, 'Not that').click();
  await sees(bo, '2 guesses left');

  await replyUntil('over', (game) => replyFor(PETS, 'spoon', game));
  const review = stage.getByRole('region', { name: 'How the game went' });
  await review.getByRole('img', { name: /^From 6 suspects to/ }).waitFor();
  await review.getByRole('listitem').filter({ hasText: first.prompt }).filter({ hasText: 'I expected' }).waitFor();
  await expectAccessible(stage);
  expect(await Promise.all([stage, bo].map(overflow))).toEqual(Array(2).fill({ sideways: false, down: false }));
});

test('after a loss a slip of spelling is offered what the matrix knows, and a new thing is taught', async () => {
  const { code, hostToken, players, replyUntil } = await startRoom(['Ann']);
  await replyUntil('teach', () => 'no');
  const { page } = await openRoom(PHONE, code, { seats: players });
  await page.getByLabel('What were you thinking of?').fill('airplain');
  await page.keyboard.press('Enter');
  await button(page, 'It’s new').waitFor();
  await expectAccessible(page);
  await button(page, 'aeroplane / airplane').click();
  await sees(page, 'But I guessed that!');
  await client.act(code, hostToken, 'undo', {});
  await page.getByLabel('What were you thinking of?').fill('quokka');
  await button(page, 'Tell it').click();
  await sees(page, /I learned .*quokka/);
});

test('an invited teacher loads a sheet, mends it, and finds it in set-up', async () => {
  const { key } = await client.json({ method: 'POST', path: '/teachers', token: ownerKey, json: { name: 'Ann' } });
  const { page, faults } = await open(BIG_SCREEN);
  await signIn(page, key);
  await page.getByRole('link', { name: '20 Questions' }).click();
  async function upload(text) {
    await page.getByLabel('Sheet').setInputFiles({ name: 'Zoo.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
    await button(page, 'Create matrix').click();
  }
  await upload(PETS_SHEET.replace('0.5', 'ish'));
  await page.getByRole('alert').getByText('Cell E3 has “ish”').waitFor();
  await expectAccessible(page);
  await upload(`${PETS_SHEET}Owl,yes,yes,no,no`);
  await page.getByRole('dialog').getByText('in both A2 and A8').waitFor();
  await button(page, 'Open it').click();
  await page.getByLabel('Search things').fill('spon');
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: 'spoon' }).click();
  await button(page, 'Reword').click();
  await page.getByLabel('Its name').fill('spoon / ladle');
  await button(page, 'Save').click();
  await page.getByRole('heading', { name: 'spoon / ladle' }).waitFor();
  await expectAccessible(page);
  await button(page, 'Remove this thing').click();
  await button(page, 'Remove').click();
  await sees(page, '5 things.');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download' }).click(),
  ]);
  expect(await readFile(await download.path(), 'utf8')).toMatch(/horse,yes,no,no,yes\r\nlorry/);

  await button(page, 'Play it').click();
  await page
    .getByLabel('What the machine knows')
    .getByRole('option', { name: 'Zoo', selected: true })
    .waitFor({ state: 'attached' });
  await button(page, 'Start').click();
  await sees(page, '5 suspects');
  await sees(page, /think of something from .*Zoo/);
  expect(faults).toEqual([]);
});
