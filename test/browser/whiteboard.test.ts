import { expect } from 'vitest';
import { SLOW_DOUBLE_TAP_MS } from '../../web/room/connection/once.ts';
import { expectAccessible } from './axe.ts';
import { expectToFit } from './fit.ts';
import { openStudio, test } from './studio.ts';
import { BIG_SCREEN, button, loadedDice, stopClock, sumsPack } from './support.ts';

const dice = loadedDice(7);
let skippedMs = 0;
const { server, open, openRoom } = await openStudio({ random: dice.random, now: () => Date.now() + skippedMs });
const { client } = server;

test('a class with no devices plays Jeopardy from a card to the podium, by touch and a clicker', async () => {
  const last = { round: 'final', category: 'Last sums', text: 'What is 1 plus 1?', answer: '2' };
  const { code, hostToken } = await client.createRoom({
    game: 'jeopardy',
    options: { answering: 'aloud', dailyDoubles: 'off' },
    pack: { title: 'Sums', questions: [...sumsPack().questions, last] },
    players: ['Owls', 'Foxes', 'Hares'],
  });
  const host = (name, body = {}) => client.act(code, hostToken, name, body);
  await host('start');
  await host('adjust', { player: 'p1', by: 300 });
  const { page, faults } = await openRoom(BIG_SCREEN, code, { hostToken, seats: [] });
  const next = page.locator('[data-next]');
  const mark = (team) => page.locator('[data-part="dock"] li', { hasText: team }).getByRole('button').first().click();
  const clutter = page.locator('main').locator('input, [role="timer"], [data-part="verdict"]');

  // A question takes four taps.
  await button(page, /for 500$/)
    .first()
    .click();
  await page.locator('#question-text').waitFor();
  expect(await clutter.count()).toBe(0);
  await button(page, 'Show answer').click();
  await page.locator('#question-text').waitFor({ state: 'detached' });
  await mark('Foxes');
  await next.click();
  await page.locator('[data-part="board"]:focus').waitFor();
  await expect.poll(() => page.locator('[data-part="score"]').allTextContents()).toEqual(['300', '500', '0']);
  expect(await clutter.count()).toBe(0);

  // A clicker lights a card, moves the light and opens it.
  for (const key of ['PageDown', 'PageUp', 'PageDown']) await page.keyboard.press(key);
  await page.locator('#question-text').waitFor();
  expect((await client.view(code, hostToken)).game.picked).toEqual({ category: 1, card: 0 });
  for (const name of ['next', 'next']) await host(name);

  // So does one that sends arrows, until ↓ shows that there is a keyboard.
  const pickBy = async (keys) => {
    await page.locator('[data-part="board"]:focus').waitFor();
    for (const key of ['Shift', ...keys]) await page.keyboard.press(key);
    await page.locator('#question-text').waitFor();
    const { picked } = (await client.view(code, hostToken)).game;
    for (const name of ['next', 'next']) await host(name);
    return picked;
  };
  expect(await pickBy(['ArrowRight', 'ArrowLeft', 'ArrowRight'])).toEqual({ category: 2, card: 0 });
  expect(await pickBy(['ArrowDown', 'ArrowDown', 'ArrowRight', 'Enter'])).toEqual({ category: 1, card: 1 });
  for (const name of ['next-round', 'next-round']) await host(name);

  // A wager over its limit leads nowhere, and the pad's button is the only way on.
  for (const name of ['4', '00']) await button(page, name).click();
  await page.keyboard.press('PageDown');
  await page.getByText('may wager from 0 to 300').waitFor();
  expect(await next.allTextContents()).toEqual(['Next wager']);
  await expectAccessible(page);
  await expectToFit(page);
  for (const name of ['Delete the last digit', 'Next wager', 'All in', 'Show the question']) {
    await button(page, name).click();
  }
  await page.locator('#question-text').waitFor();
  await mark('Owls');
  await mark('Foxes');
  await button(page, 'Show answer').click();
  await button(page, 'Results').click();
  await page.locator('[data-part="winners"]').waitFor();
  await expect.poll(() => page.locator('[data-part="score"]').allTextContents()).toEqual(['340', '1,000', '0']);
  expect(await page.getByText(last.text).and(page.locator('main *')).count()).toBe(0);
  expect(faults).toEqual([]);
});

/** Opens the host's big screen on a game that two teams answer aloud. */
async function present(game, options = {}) {
  const { code, hostToken } = await client.createRoom({
    game,
    options: { answering: 'aloud', ...options },
    pack: { title: 'Sums', questions: sumsPack().questions.toSorted((a, b) => a.category.localeCompare(b.category)) },
    players: ['Owls', 'Foxes'],
  });
  const host = (name, body = {}) => client.act(code, hostToken, name, body);
  const view = await host('start');
  return { view, host, show: () => openRoom(BIG_SCREEN, code, { hostToken, seats: [] }) };
}

test('the host spins the Wheel, spends a team’s token and casts the vote', async () => {
  const { view, host, show } = await present('wheel', { dailyDoubles: 'off' });
  const { wheel } = view.game;
  const rig = (wanted) =>
    dice.load(
      wheel.findIndex(({ kind }) => kind === wanted),
      wheel.length,
    );
  for (const kind of ['free-turn', 'lose-turn']) {
    rig(kind);
    await host('spin');
    skippedMs += 10_000;
  }
  const { page, faults } = await show();
  await button(page, 'Spend a token').click();
  rig('opponents-choice');
  await button(page, 'Spin').click();
  await page.locator('[data-part="board"] button:enabled').first().click();
  await button(page, 'Show answer').waitFor();
  const { game } = await client.view(view.code);
  expect([game.phase, game.tokens.p1 ?? 0]).toEqual(['answer', 0]);
  expect(faults).toEqual([]);
});

/** Presses Next at a reveal, just after the time has run out on the server alone. */
async function pressNextTooLate() {
  const { host, show } = await present('quiz', { minutes: 5 });
  for (const name of ['next', 'next']) await host(name);
  const { page, faults } = await show();
  await button(page, 'Next question').waitFor();
  await stopClock(page, 1000);
  skippedMs += 5 * 60_000;
  await button(page, 'Next question').click();
  const question = page.getByRole('dialog');
  await question.getByText('There is no time left for another question').waitFor();
  await question.getByRole('button', { name: '+5 min' }).waitFor();
  return { page, faults, question };
}

test('when the time runs out during a reveal, Next asks first and offers more', async () => {
  const { page, faults, question } = await pressNextTooLate();
  await question.getByRole('button', { name: '+5 min' }).click();
  await question.waitFor({ state: 'detached' });
  await button(page, 'Next question').click();
  await button(page, 'Show answer').waitFor();
  expect(faults).toEqual([]);
});

test('a clicker’s Forward agrees to that ending, unless it is the second half of a double press', async () => {
  const { page, faults } = await pressNextTooLate();
  const sent = [];
  page.on('request', (request) => request.url().endsWith('/next') && sent.push(request.postDataJSON().mayEnd));
  await page.keyboard.press('PageDown');
  await page.getByRole('dialog').getByRole('button', { name: 'Not yet' }).hover();
  expect(sent).toEqual([]);
  await stopClock(page, SLOW_DOUBLE_TAP_MS);
  await page.keyboard.press('PageDown');
  await page.locator('[data-part="winners"]').waitFor();
  expect(faults).toEqual([]);
});

test('a clicker’s Back stays on the reveal, whose button then says that the results are next', async () => {
  const { page, faults, question } = await pressNextTooLate();
  await page.keyboard.press('PageUp');
  await question.waitFor({ state: 'detached' });
  await button(page, 'Results').click();
  await page.locator('[data-part="winners"]').waitFor();
  expect(faults).toEqual([]);
});

test('set-up points to a team’s name that is too long, and takes one that is long only in code points', async () => {
  const { page, faults } = await open(BIG_SCREEN);
  await page.goto('/');
  await page.getByRole('link', { name: 'Start Game' }).click();
  await button(page, /^Jeopardy/).click();
  await page.getByRole('radio', { name: /^Class, no devices/ }).check();
  const name = page.getByLabel('Name of team 2');
  await name.fill('The Magnificent Mitochondria');
  await button(page, 'Start').click();
  expect(await name.and(page.locator(':focus')).evaluate((box) => box.validationMessage)).toMatch(/up to 24/);
  await name.fill(`The Magnificent Owls 👨‍👩‍👧🇬🇧🇫🇷`);
  await button(page, 'Start').click();
  await page.locator('[data-part="board"]').waitFor();
  expect(faults).toEqual([]);
});

test('a dialog that is closed before its pause is answered leaves the game running', async () => {
  const { host, show } = await present('quiz');
  await host('next');
  const { page, faults } = await show();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/pause', (route) => held.then(() => route.continue()));
  const paused = page.waitForRequest('**/pause');
  await page.mouse.move(600, 20);
  await button(page, 'End game').click();
  await paused;
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  const resumed = page.waitForResponse('**/resume');
  release();
  expect((await (await resumed).json()).paused).toBe(false);
  expect(faults).toEqual([]);
});
