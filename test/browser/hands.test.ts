import type { Locator } from 'playwright-core';
import { expect } from 'vitest';
import { openStudio, test } from './studio.ts';
import { BIG_SCREEN, button, PHONE, sumsPack } from './support.ts';

const { server, openRoom } = await openStudio();

async function start(game, options, players = ['Asha', 'Ben']) {
  const room = await server.client.createRoom({ game, options, players, pack: sumsPack() });
  const host = (action, body = {}) => server.client.act(room.code, room.hostToken, action, body);
  return { ...room, host, view: () => server.client.view(room.code) };
}

async function middleOf(control: Locator): Promise<[x: number, y: number]> {
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Makes the page's timers wait, so that a slow machine cannot turn one gesture into two. */
async function holdTime(page): Promise<void> {
  // The moment must still be ahead when the call arrives, however slow the machine.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 20_000);
}

test('Millionaire waits behind its rules, a double tap locks nothing in, and the big screen follows', async () => {
  const { code, players, host, view } = await start('millionaire', { answerSeconds: 30 });
  const [{ page: stage }, { page: phone }] = await Promise.all([
    openRoom(BIG_SCREEN, code, { seats: [] }),
    openRoom(PHONE, code, { seats: [players[0]] }),
  ]);
  await phone.getByRole('heading', { name: 'You’re in!' }).waitFor();
  await host('start');
  await expect.poll(async () => (await view()).deadline).toBeNull();
  await stage.getByText(/Waiting for .Asha/).waitFor();

  await button(phone, 'Let’s play').hover();
  const spot = await middleOf(button(phone, 'Let’s play'));
  await holdTime(phone);
  await phone.mouse.click(...spot);
  await phone.locator('[data-part="lozenges"]').waitFor();
  const isOverChoice = ([x, y]) => document.elementsFromPoint(x, y).some((one) => one.matches('fieldset button'));
  expect(await phone.evaluate(isOverChoice, spot)).toBe(true);
  await phone.mouse.click(...spot);
  await stage.getByRole('heading', { name: 'For ₹1,000' }).waitFor();
  await stage.reload();
  await stage.getByRole('heading', { name: 'For ₹1,000' }).waitFor();
  expect(await view()).toMatchObject({ deadline: expect.any(Number), game: { last: null, dismissed: 'opening' } });

  await phone.setViewportSize({ width: 568, height: 320 });
  const quit = await button(phone, /Quit/).boundingBox();
  expect(quit.y + quit.height).toBeLessThanOrEqual(320);
});

test('the end of a word that was cut off does not reach the next player’s box', async () => {
  const options = { answerSeconds: 60, typingSeconds: 600, dailyDoubles: 'off' };
  const { code, hostToken, players, host, view } = await start('jeopardy', options);
  await host('start');
  await server.client.act(code, players[0].token, 'choose', { category: 0, card: 0 });
  const { page } = await openRoom(BIG_SCREEN, code, { hostToken, seats: players });
  const box = page.getByRole('textbox', { name: 'Your answer' });
  await box.fill('mito');
  await expect.poll(async () => (await view()).deadline - Date.now()).toBeGreaterThan(60_000);
  await holdTime(page);
  const { version } = await host('skip');
  const news = await page.getByText('The game moved on before that was sent.').boundingBox();
  const skip = await button(page, 'Skip').boundingBox();
  expect(news.y).toBeGreaterThanOrEqual(skip.y + skip.height);
  await page.getByPlaceholder('Tap to type').waitFor();

  await page.keyboard.type('chon');
  await page.keyboard.insertText('dria');
  await page.keyboard.press('Enter');
  expect([await box.inputValue(), (await view()).version]).toEqual(['', version]);
  await page.keyboard.type('Ben’s own');
  await page.keyboard.press('Enter');
  await expect.poll(async () => (await view()).game.last?.results[1].response).toBe('Ben’s own');
});

test('nor does a word that is begun just as its box goes', async () => {
  const { code, hostToken, players, host, view } = await start('jeopardy', { answerSeconds: 60, dailyDoubles: 'off' });
  await host('start');
  await server.client.act(code, players[0].token, 'choose', { category: 0, card: 0 });
  const { page } = await openRoom(BIG_SCREEN, code, { hostToken, seats: players });
  await page.getByRole('textbox', { name: 'Your answer' }).click();
  await holdTime(page);
  const { version } = await host('skip');
  await page.locator('[data-part="tried"]').waitFor();
  await page.keyboard.type('mito');
  await page.keyboard.press('Enter');
  expect([await page.getByRole('textbox').inputValue(), (await view()).version]).toEqual(['', version]);
});

test('a rival who drums on their buzzer’s key does not keep a cut-off word going', async () => {
  const options = { answering: 'buzzer', answerSeconds: 600, typingSeconds: 600, dailyDoubles: 'off' };
  const { code, hostToken, players, host, view } = await start('jeopardy', options);
  await host('start');
  await server.client.act(code, players[0].token, 'choose', { category: 0, card: 0 });
  const { page } = await openRoom(BIG_SCREEN, code, { hostToken, seats: players });
  await page.locator('[data-state="open"]').first().click();
  await page.getByRole('textbox', { name: 'Your answer' }).and(page.locator(':enabled')).pressSequentially('mito');
  await host('skip');
  await page.getByText('The game moved on before that was sent.').waitFor();
  async function drum() {
    await page.keyboard.press('p');
    return (await view()).turn;
  }
  await expect.poll(drum).toBe(players[1].id);
});

test('a tap that is ignored leaves the focus in the answer box, and a double tap on Pause only pauses', async () => {
  const options = { answering: 'buzzer', answerSeconds: 600, dailyDoubles: 'off' };
  const { code, hostToken, players, host, view } = await start('jeopardy', options);
  await host('start');
  await server.client.act(code, players[0].token, 'choose', { category: 0, card: 0 });
  const { page } = await openRoom(PHONE, code, { hostToken, seats: [players[0]] });
  const buzzer = page.locator('[data-state="open"]');
  await buzzer.hover();
  const spot = await middleOf(buzzer);
  await holdTime(page);
  await page.mouse.click(...spot);
  await expect.poll(async () => (await view()).turn).toBe(players[0].id);
  await page.locator('input:focus').waitFor();
  await page.mouse.click(...spot);
  expect(await page.locator('input:focus').count()).toBe(1);

  await page.clock.runFor(1000);
  await button(page, 'Pause').click();
  await button(page, 'Resume').waitFor();
  await page.clock.runFor(500);
  await button(page, 'Resume').click();
  await button(page, 'Skip').click();
  await expect.poll(async () => (await view()).turn).not.toBe(players[0].id);
  expect((await view()).events.map(({ type }) => type)).not.toContain('resumed');
});

test('the host’s screen has Millionaire wait for a phone that is away, and Skip only takes the card down', async () => {
  const { code, hostToken, view } = await start('millionaire', { answerSeconds: 600 });
  const { page } = await openRoom(BIG_SCREEN, code, { hostToken, seats: [] });
  await button(page, /^Start/).click();
  await expect.poll(async () => (await view()).game?.waiting).toBe(true);
  await button(page, 'Skip').click();
  await page.getByRole('heading', { name: 'For ₹1,000' }).waitFor();
  expect(await view()).toMatchObject({ deadline: expect.any(Number), game: { phase: 'answer' } });
});

test('no clock runs behind the host’s dialog, not even the round’s', async () => {
  const { code, hostToken, players, host, view } = await start('jeopardy', { answerSeconds: 0, dailyDoubles: 'off' });
  await host('start');
  await server.client.act(code, players[0].token, 'choose', { category: 0, card: 0 });
  const { page } = await openRoom(BIG_SCREEN, code, { hostToken, seats: players });
  await button(page, 'End game').click();
  await expect.poll(async () => (await view()).paused).toBe(true);
  await page.keyboard.press('Escape');
  await expect.poll(async () => (await view()).paused).toBe(false);
});
