import { expect } from 'vitest';
import { expectAccessible } from './axe.ts';
import { openStudio, test } from './studio.ts';
import { apiAs, BIG_SCREEN, button, overflow, PHONE, signIn, sumsPack } from './support.ts';

const { server, open } = await openStudio();

test("the host's lobby warms the game's functions, and another screen's does not", async () => {
  const [host, screen] = [await open(BIG_SCREEN), await open(BIG_SCREEN)];
  const [byHost, byScreen] = [host, screen].map(({ page }) => {
    const warmed = [];
    page.on(
      'response',
      (reply) => reply.url().includes('/warm/') && warmed.push(`${reply.url().split('/').pop()} ${reply.status()}`),
    );
    return warmed;
  });
  await host.page.goto('/new/jeopardy');
  await host.page.getByRole('radio', { name: 'Class with phones' }).check();
  await button(host.page, 'Open the lobby').click();
  await host.page.waitForURL(/\/room#\w+/);
  await screen.page.goto(host.page.url());
  await screen.page.getByText('The host starts the game').waitFor();
  await expect.poll(() => byHost.toSorted()).toEqual(['answer 200', 'rooms 200', 'spin 200', 'wager 200']);
  expect([byScreen, host.faults, screen.faults]).toEqual([[], [], []]);
});

test('a host sets up teams, arranges forty by keyboard, and finds the choice remembered', async () => {
  const { page: stage, faults } = await open(BIG_SCREEN);
  const { page: phone } = await open(PHONE);
  await stage.goto('/new/jeopardy');
  await stage.getByRole('radio', { name: 'Class with phones' }).check();
  await button(stage, 'More teams').click({ clickCount: 3 });
  await expectAccessible(stage);
  await button(stage, 'Open the lobby').click();
  await stage.waitForURL(/\/room#\w+/);
  const code = new URL(stage.url()).hash.slice(1);
  await phone.goto(`/join#${code}`);
  await phone.getByLabel('Your name').fill('Asha');
  await expectAccessible(phone);
  await phone.keyboard.press('Enter');

  await button(stage, 'Asha').press('ArrowRight');
  await stage.locator('[aria-label="Tigers"] :focus', { hasText: 'Asha' }).waitFor();
  await button(stage, 'Rename Tigers').press('Enter');
  await stage.getByLabel('Team name').waitFor();
  await stage.keyboard.type('Newts\n');
  await phone.getByText('Your team Newts').waitFor();
  await expectAccessible(phone);
  await expectAccessible(stage);
  await phone.close();

  await button(stage, 'Add a bot: Hard').click();
  await button(stage, /^Bot /).waitFor();
  for (let pupil = 3; pupil <= 40; pupil++) await server.client.join(code, `Pupil ${pupil}`);
  await stage.getByText('40 contestants').waitFor();
  const unreadable = await stage.locator('[data-part="team"] li').evaluateAll((names) =>
    names.filter((name) => {
      const spills = name.getBoundingClientRect().bottom > name.closest('section').getBoundingClientRect().bottom;
      return spills || Number.parseFloat(getComputedStyle(name).fontSize) < 18;
    }),
  );
  expect(unreadable).toEqual([]);

  await button(stage, 'Pupil 3').dragTo(stage.getByRole('region', { name: 'Comets' }));
  await stage.getByRole('region', { name: 'Comets' }).getByText('Pupil 3', { exact: true }).waitFor();
  await button(stage, 'Pupil 40').click();
  await button(stage, 'Remove').click();
  await button(stage, 'Lock').click();
  await stage.getByText('The room is locked').waitFor();
  const { players, setup } = await server.client.view(code);
  expect([players.length, players[1].bot]).toEqual([39, 'hard']);
  expect(setup.options).toMatchObject({ teams: 4, answering: 'everyone', answerSeconds: 20 });

  await stage.goto('/new/jeopardy');
  expect(await stage.getByRole('radio', { name: 'Class with phones' }).isChecked()).toBe(true);
  await stage.getByText('There are 4 teams.').waitFor();
  expect(faults).toEqual([]);
});

test('one click turns a game for two into a game against a bot', async () => {
  const { page } = await open(PHONE);
  await page.goto('/new/wheel');
  await button(page, 'More bots').click();
  await button(page, 'Start').click();
  await page.waitForURL(/\/room.*#\w+/);
  const { status, players } = await server.client.view(new URL(page.url()).hash.slice(1));
  expect([status, ...players.map(({ bot }) => bot)]).toEqual(['playing', undefined, 'medium']);
});

test('a class with no devices starts in three taps, and stays so in its next game', async () => {
  const { page, faults } = await open(BIG_SCREEN);
  await page.goto('/new/quiz');
  await page.getByRole('radio', { name: 'Class, no devices' }).check();
  await page.getByRole('radio', { name: '3', exact: true }).check();
  await page.reload();
  await page.getByText('Uses 20 of').waitFor();
  const hidden = await page.locator('[data-part="choices"]').evaluate((all) => all.scrollHeight - all.clientHeight);
  expect([hidden, await overflow(page)]).toEqual([0, { sideways: false, down: false }]);
  await button(page, 'Start').click();
  await page.waitForURL(/\/room.*#\w+/);
  const code = new URL(page.url()).hash.slice(1);
  expect(await server.client.view(code)).toMatchObject({
    status: 'playing',
    setup: { options: { answering: 'aloud', questions: 20, order: 'shuffled' } },
  });

  await button(page, 'End game').press('Enter');
  await button(page, 'End it now').click();
  await button(page, 'Another game').click();
  await button(page, /^Millionaire/).click();
  await page.getByText('Millionaire cannot be answered aloud.').waitFor();
  await page.getByLabel('Another number of minutes').fill('25');
  await expectAccessible(page);
  await button(page, 'Start').click();
  await button(page, 'End game').press('Enter');
  await button(page, 'End it now').click();
  await button(page, 'Play again').click();
  await button(page, 'Open the lobby').click();
  await button(page, 'Add a team').click();
  await button(page, 'Team 4').waitFor();
  await expectAccessible(page);
  expect((await server.client.view(code)).setup.options).toMatchObject({ minutes: 25 });
  const [{ seats }] = await page.evaluate((key) => JSON.parse(localStorage[key]), `primetime.room.${code}`);
  expect([seats.length, faults]).toEqual([4, []]);
});

test('the length that a host chose for a quiz outlasts a change of pack, and the sample does not', async () => {
  const { page } = await open(BIG_SCREEN);
  await apiAs(server.client, server.ownerKey).post('/packs', sumsPack());
  const radio = (name) => page.getByRole('radio', { name, exact: true });
  await signIn(page, server.ownerKey);
  await page.goto('/new');
  await button(page, /^Quiz/).click();
  await page.getByText('More options').click();
  await expect.poll(() => radio('Shuffled').isChecked()).toBe(true);
  await radio('5').check();
  await page.getByRole('combobox', { name: 'Questions' }).selectOption('Sums (60)');
  await expect.poll(() => radio('Shuffled').isChecked()).toBe(false);
  expect(await radio('5').isChecked()).toBe(true);
});
