import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import { expectAccessible } from './axe.ts';
import { openStudio, test } from './studio.ts';
import { BIG_SCREEN, button, overflow, PHONE } from './support.ts';

const PETS = 'Q: Is it alive?\nQ: Does it bark?\nA: dog\nA: cat\nA: spoon\n';

let now = Date.now();
const { server, open } = await openStudio({ now: () => now++ });

const heading = (page, name) => page.getByRole('heading', { name, exact: true });
const link = (page, name) => page.getByRole('link', { name });
const fileOf = async (id) => (await server.client.send({ path: `/trees/${id}/file` })).text();

async function plant(file) {
  const call = { method: 'POST', path: '/trees?title=Pets', token: server.ownerKey, file };
  return (await server.client.json(call)).id;
}

async function teach(tree, replies, thing) {
  const room = await server.client.createRoom({ game: 'twenty-questions', options: { tree }, players: ['Asha'] });
  await server.client.act(room.code, room.hostToken, 'start', {});
  const act = (name, body) => server.client.act(room.code, room.players[0].token, name, body);
  for (const reply of replies) await act('tree-guess', { reply });
  await act('teach', { thing, question: `Is it a ${thing}?`, reply: 'yes' });
}

async function ownerAt(path, viewport) {
  const device = await open(viewport);
  await device.page.goto(path);
  await device.page.getByText('Only the owner can manage').waitFor();
  await device.page.getByLabel('Your link or key').fill(server.ownerKey);
  await button(device.page, 'Sign in').click();
  return device;
}

test('a broken file is refused with its line and a good one comes back as a download', async () => {
  const { page, faults } = await ownerAt('/trees/felled', BIG_SCREEN);
  await heading(page, 'No such tree').waitFor();
  await expectAccessible(page);
  await page.goto('/trees');
  async function upload(text) {
    await page
      .getByLabel('Tree file')
      .setInputFiles({ name: 'Zoo.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
    await button(page, 'Create tree').click();
  }
  await upload('Q: Is it alive?\nA: cat\nspoon\n');
  await page.getByRole('alert').getByText('At line 3').waitFor();
  await expectAccessible(page);
  await upload(PETS);
  await heading(page, 'Zoo').waitFor();
  const [download] = await Promise.all([page.waitForEvent('download'), link(page, 'Download').click()]);
  expect(await readFile(await download.path(), 'utf8')).toBe(PETS);

  await button(page, 'Freeze').click();
  await button(page, 'Unfreeze').waitFor();
  await link(page, 'All trees').click();
  await link(page, 'Zoo Frozen').waitFor();
  await page.getByRole('form', { name: 'New tree' }).getByLabel('Title').fill('Seedling');
  await button(page, 'Create tree').click();
  await heading(page, 'computer').waitFor();
  expect(faults).toEqual([]);
});

test('on a phone, a thing is found, reworded, and pruned after a warning of what goes', async () => {
  const id = await plant(PETS);
  const { page, faults } = await ownerAt(`/trees/${id}`, PHONE);
  const long = 'w'.repeat(200);
  await page.getByRole('searchbox').fill('CAT');
  await button(page, 'Search').click();
  await link(page, /^cat/).click();
  await heading(page, 'cat').waitFor();
  const steps = page.getByRole('navigation', { name: 'Path from the top' }).getByRole('listitem');
  expect(await steps.allTextContents()).toEqual(['Is it alive? Yes', 'Does it bark? No']);

  await expectAccessible(page);
  await button(page, 'Reword').click();
  await page.getByLabel('Thing', { exact: true }).fill(long);
  await button(page, 'Save').click();
  await heading(page, long).waitFor();
  expect((await overflow(page)).sideways).toBe(false);

  await button(page, 'Remove this thing').click();
  expect(await page.getByLabel('What goes').textContent()).toMatch(new RegExp(`Does it bark.*${long}`));
  await button(page, 'Remove').click();
  await heading(page, 'dog').waitFor();
  expect(await fileOf(id)).toBe('Q: Is it alive?\nA: dog\nA: spoon\n');
  expect(faults).toEqual([]);
});

test('lessons come newest first, and a prune takes no more than its warning said', async () => {
  const id = await plant(PETS);
  await teach(id, ['no', 'no'], 'fork');
  await teach(id, ['yes', 'no', 'no'], 'hen');
  const { page } = await ownerAt(`/trees/${id}`, BIG_SCREEN);
  const lessons = page.getByLabel('Lessons and search').locator('li b');
  await lessons.first().waitFor();
  expect(await lessons.allTextContents()).toEqual(['Is it a hen?', 'Is it a fork?']);

  await button(page, 'Remove Yes branch').click();
  await heading(page, 'Remove 3 things?').waitFor();
  await expectAccessible(page);
  await teach(id, ['yes', 'yes', 'no'], 'seal');
  await button(page, 'Remove').click();
  await page.getByText('That branch has just changed').waitFor();
  await button(page, 'Cancel').click();
  expect(await fileOf(id)).toContain('seal');

  await button(page, 'Remove Yes branch').click();
  await heading(page, 'Remove 4 things?').waitFor();
  await button(page, 'Remove').click();
  await heading(page, 'Is it a fork?').waitFor();
  expect(await fileOf(id)).toBe('Q: Is it a fork?\nA: fork\nA: spoon\n');
});

test('a tree is deleted only after the owner has been asked', async () => {
  const id = await plant(PETS);
  const { page } = await ownerAt(`/trees/${id}`, PHONE);
  await button(page, 'Delete').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByText('goes, with its 3 things').waitFor();
  expect(await fileOf(id)).toBe(PETS);
  await button(dialog, 'Delete').click();
  await heading(page, 'Your trees').waitFor();
  await expect(fileOf(id)).rejects.toMatchObject({ problem: { code: 'not_found' } });
});
