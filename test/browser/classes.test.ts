import { expect } from 'vitest';
import { expectAccessible } from './axe.ts';
import { expectToFit } from './fit.ts';
import { openStudio, test } from './studio.ts';
import { BIG_SCREEN, button, PHONE } from './support.ts';

const { server, open } = await openStudio();

const call = (method, path, json?, token = server.ownerKey) => server.client.json<never>({ method, path, json, token });

async function teacherAt(path, viewport) {
  const device = await open(viewport);
  await device.page.addInitScript((key) => localStorage.setItem('primetime.owner-key', `"${key}"`), server.ownerKey);
  await device.page.goto(path);
  return device;
}

test('a class is made from a sheet, and its passes outlast a reload until they are put away', async () => {
  const { page, faults } = await teacherAt('/class/new', BIG_SCREEN);
  await page.getByLabel('Class name').fill('7B');
  const buffer = Buffer.from('Surname,Forename,Born\nLee,Sam,2012-03-04\nLee,Sam,2012-05-06\nKhan,Asha,2012-07-08');
  await page.getByLabel('Choose a file').setInputFiles({ name: '7B.csv', mimeType: 'text/csv', buffer });
  await expect.poll(() => page.getByText('on the list twice').count()).toBe(2);
  await page.getByLabel('Pupil 2', { exact: true }).fill('Sam J. Lee');
  await button(page, 'Make the class').click();

  await page.waitForURL(/passes$/);
  await page.reload();
  const cards = page.locator('[data-part="pass-card"]');
  await expect.poll(() => cards.getByRole('heading').allTextContents()).toEqual(['Sam Lee', 'Sam J. Lee', 'Asha Khan']);
  const pass = await cards
    .last()
    .getByText(/^\w{4}-\w{4}-\w{4}$/)
    .textContent();
  expect(await cards.last().getByRole('img').getAttribute('aria-label')).toContain(`/me#${pass}`);
  expect(await call('GET', '/me', undefined, pass)).toMatchObject({ name: 'Asha Khan' });

  await button(page, 'Done').click();
  await button(page, 'Yes, put them away').click();
  await page.getByText('No marks yet').waitFor();
  expect(await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toContain(pass);
  expect(faults).toEqual([]);
});

test('on a phone, a ruling on a group of answers and a mended match both reach the grid', async () => {
  const { id, pupils } = await call('POST', '/classes', { name: '8A', pupils: ['Asha', 'Ben', 'Cy'] });
  const pack = { title: 'Rivers', questions: [{ text: 'Longest river?', answer: 'Nile' }] };
  const homework = await call('POST', `/classes/${id}/assignments`, { pack });
  for (const { pass } of pupils.slice(0, 2)) {
    const { question } = await call('GET', `/assignments/${homework.id}/next`, undefined, pass);
    await call('POST', `/assignments/${homework.id}/answer`, { question: question.id, text: 'Iteru' }, pass);
  }
  const room = await call('POST', '/rooms', { game: 'quiz', pack, class: id });
  const player = await server.client.join(room.code, 'Ace');
  for (const action of ['start', 'next']) await server.client.act(room.code, room.hostToken, action, {});
  await server.client.act(room.code, player.token, 'answer', { text: 'Nile' });

  const { page, faults } = await teacherAt(`/class/${id}`, PHONE);
  const marksOf = (name) => page.getByRole('row', { name }).getByRole('cell').allTextContents();
  await expect.poll(() => marksOf('Asha')).toEqual(['0%', '–', '0%']);
  await expectAccessible(page);
  await expectToFit(page, ['Asha']);

  await page.getByRole('link', { name: '1 to match' }).click();
  await page.getByLabel('Ace').selectOption({ label: 'Cy' });
  await page.getByText('marks go to the pupil').waitFor();
  await page.goBack();
  await page.getByRole('link', { name: 'Rivers Homework' }).click();
  await page.getByText('Longest river?').click();
  await button(page, 'Accept Iteru').click();
  await page.getByText('Your ruling').waitFor();
  await expectToFit(page, ['Asha']);

  await page.goBack();
  await expect.poll(() => marksOf('Ben')).toEqual(['100%', '–', '100%']);
  expect(await marksOf('Cy')).toEqual(['100%', '100%', 'not started']);
  expect(faults).toEqual([]);
});
