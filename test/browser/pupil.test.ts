import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { expectAccessible } from './axe.ts';
import { fakeVoice } from './fake-voice.ts';
import { expectToFit } from './fit.ts';
import { openStudio, test } from './studio.ts';
import { apiAs, button, PHONE, pressEnter, sumsPack } from './support.ts';

const { server, open } = await openStudio();

const QUESTIONS = [
  { category: 'Capitales', text: 'La capitale du Pérou ?', answer: 'Lima', note: 'Depuis 1535.' },
  { category: 'Nombres', kind: 'nearest', text: 'Combien de jours en janvier ?', answer: '31' },
  {
    category: 'Nombres',
    kind: 'several',
    text: 'Lesquels sont pairs ?',
    choices: ['2', '3', '4'],
    answers: ['2', '4'],
  },
];

const { post } = apiAs(server.client, server.ownerKey);
const newClass = () => post('/classes', { name: '7B', pupils: ['Asha', 'Ben'] });
const stored = (page: Page) => page.evaluate(() => JSON.stringify(localStorage));
const verdict = (page: Page) => page.locator('[data-part="verdict"]');

test('homework is done by keyboard and read aloud, and an answer outlasts the connection and counts once', async () => {
  const { id, pupils } = await newClass();
  const { pass } = pupils[0];
  await post(`/classes/${id}/assignments`, { pack: { title: 'Révision', language: 'fr', questions: QUESTIONS } });
  const { page, faults } = await open(PHONE);
  const voice = await fakeVoice(page, ['en-GB', 'fr-FR']);
  await page.goto(`/me#${pass}`);
  await button(page, 'It’s only mine').click();
  expect(new URL(page.url()).hash).toBe('');
  await page.goto('/');
  await page.getByRole('link', { name: /Révision/ }).waitFor();
  await page.route('**/v1/me', (route) => route.fulfill({ status: 400 }), { times: 1 });
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await button(page, 'Try again').waitFor();
  await page.getByRole('link', { name: /Révision/ }).click();
  const field = page.getByLabel('Your answer');
  await field.waitFor();
  await page.getByRole('switch', { name: 'Read aloud' }).press('Enter');
  await expect.poll(voice.heard).toEqual(['fr-FR La capitale du Pérou ?']);

  await page.context().setOffline(true);
  await field.fill('Quito');
  await pressEnter(page);
  await page.getByText('Your answer is saved on this device').waitFor();
  await page.context().setOffline(false);
  await verdict(page).getByText('Depuis 1535.').waitFor();
  await expect.poll(() => page.locator('#announcements').textContent()).toContain('Wrong! The answer is Lima.');
  await expectAccessible(page);

  await pressEnter(page);
  await page.getByPlaceholder('Number').fill('beaucoup');
  await pressEnter(page);
  await page
    .getByRole('alert')
    .getByText(/number/)
    .waitFor();
  expect(await field.inputValue()).toBe('beaucoup');

  // The server takes this answer, and its reply is lost.
  await page.route('**/answer', (route) => route.fetch().then(() => route.abort()));
  await field.fill('31');
  await pressEnter(page);
  await page.getByText('Your answer is saved on this device').waitFor();
  await page.goto('about:blank');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await page.goBack();
  await verdict(page).getByText('Right!').waitFor();

  await pressEnter(page);
  const choices = page.locator('[data-part="choices"] button');
  await choices.first().waitFor();
  for (const choice of await choices.allTextContents()) if (/[24]/.test(choice)) await page.keyboard.press(choice[0]);
  await page.keyboard.down('Enter');
  await page.getByText('2 in a row', { exact: true }).waitFor();
  // Enter is still held, and repeats.
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  expect(await verdict(page).count()).toBe(1);

  await pressEnter(page);
  await page.getByText('Another go at one that you missed.', { exact: true }).waitFor();
  await expectToFit(page, ['Asha']);
  await page.keyboard.type('Lima');
  await pressEnter(page);
  await button(page, 'Finish').waitFor();
  await pressEnter(page);
  const ending = await page.getByRole('region', { name: 'All done!' }).textContent();
  expect(ending).toMatch(/2 of 3 right first time.*Best streak: 3/);
  expect(await stored(page)).not.toContain('primetime.answers');

  // The pass of a second class is kept beside the first, and seats her while the first is in sight.
  const maths = await post('/classes', { name: 'Maths', pupils: ['Asha K'] });
  await post(`/classes/${maths.id}/assignments`, { pack: sumsPack() });
  const { code } = await post('/rooms', { game: 'quiz', pack: sumsPack(), class: maths.id });
  await page.goto(`/me#${maths.pupils[0].pass}`);
  await button(page, 'Yes, add this class').click();
  await button(page, '7B Nothing to do').click();
  await button(page, 'Maths 1 to do').waitFor();
  await page.goto(`/join#${code}`);
  await page.getByRole('banner').getByText('Asha K').waitFor();
  await button(page, 'Not you?').click();
  await page.getByLabel('The letters on your pass').waitFor();
  expect(await stored(page)).not.toContain('Asha');
  expect(await page.locator('#announcements').textContent()).toBe('');
  expect(faults).toEqual([]);
});

test('a shared device seats each pupil by their pass, and keeps nothing of theirs', async () => {
  const { id, pupils } = await newClass();
  const [asha, ben] = pupils;
  const { code } = await post('/rooms', { game: 'quiz', pack: sumsPack(), class: id });
  const { page, faults } = await open(PHONE);
  await page.goto('/me');
  await page.getByLabel('The letters on your pass').fill(asha.pass.toLowerCase().replaceAll('-', ' '));
  await pressEnter(page);
  await page.getByRole('heading', { name: 'Whose device is this?' }).waitFor();
  await pressEnter(page);
  await button(page, 'Join the game').waitFor();
  await expectAccessible(page);
  await button(page, 'Join the game').click();
  await page.getByRole('link', { name: 'Back to my page' }).waitFor();
  expect(await stored(page)).not.toMatch(new RegExp(`${asha.pass}|Asha|token`));

  await button(page, 'Not you?').click();
  await page.getByLabel('The letters on your pass').waitFor();
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toMatch(/Asha|token/);
  await page.goto(`/me#${ben.pass}`);
  await page.getByRole('heading', { name: '7B' }).waitFor();
  await page.goto(`/join#${code}`);
  await button(page, 'Not you?').waitFor();
  await expectAccessible(page);
  expect((await server.client.view(code)).players).toHaveLength(1);
  await button(page, 'Join as Ben').click();
  await page.getByRole('banner').getByText('Ben').waitFor();
  expect((await server.client.view(code)).players.map(({ name }) => name)).toEqual(['Asha', 'Ben']);
  expect(faults).toEqual([]);
});
