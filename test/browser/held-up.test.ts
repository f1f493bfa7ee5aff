import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { openStudio, test } from './studio.ts';
import { answerTo, BIG_SCREEN, button, joinRoom, PHONE, sumsPack } from './support.ts';

const OPTIONS = { answerSeconds: 600, roundSeconds: 0, dailyDoubles: 'off' };
const clock = { aheadMs: 0 };
const { server, open } = await openStudio({ now: () => Date.now() + clock.aheadMs });
const { client } = server;

async function startGame(game, options, prepare = async (_asha: Page) => {}) {
  const { code, hostToken } = await client.createRoom({ game, options, pack: sumsPack() });
  const [stage, asha, ben] = (await Promise.all([BIG_SCREEN, PHONE, PHONE].map(open))).map(({ page }) => page);
  await prepare(asha);
  await Promise.all([stage.goto(`/room#${code}`), joinRoom(asha, code, 'Asha')]);
  await joinRoom(ben, code, 'Ben');
  await client.act(code, hostToken, 'start', {});
  return { code, hostToken, stage, asha, ben };
}

/** Holds the page's next such request back. The function that it gives lets it go, and waits for its reply. */
async function holdUp(page: Page, action: string) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(`**/${action}`, (route) => released.then(() => route.continue()), { times: 1 });
  return async () => {
    const reply = page.waitForResponse(`**/${action}`);
    release();
    await (await reply).finished();
    return (await reply).status();
  };
}

async function pickAndAnswer(asha: Page): Promise<void> {
  await button(asha, / for 100$/)
    .first()
    .click();
  await asha.getByLabel('Your answer').fill(answerTo(await asha.locator('#question-text').innerText()));
  await asha.keyboard.press('Enter');
}

/** A refusal is followed by a fresh look at the room, so by then it would be on screen. */
async function refusalAfter(page: Page, letGo: () => Promise<number>): Promise<string> {
  const look = page.waitForResponse(/\/rooms\/\w+$/);
  expect(await letGo()).toBe(409);
  await look;
  return page.locator('[data-part="toasts"]').innerText();
}

test.for([true, false])('an answer that is played after its time-out is explained (in time: %s)', async (inTime) => {
  const { code, stage, asha, ben } = await startGame('jeopardy', { ...OPTIONS, typingSeconds: 0 });
  const letGo = await holdUp(asha, 'answer');
  await pickAndAnswer(asha);
  const arrived = clock.aheadMs;
  clock.aheadMs += 601_000;
  await client.view(code);
  await ben.locator('input:enabled').waitFor();
  // The server takes a request's arrival from its clock.
  if (inTime) clock.aheadMs = arrived;
  await letGo();
  await asha.getByText(inTime ? 'Your answer was in time' : /Too late.*did not count/).waitFor();
  if (inTime) for (const page of [stage, ben]) await page.getByText('Asha’s answer was in time').waitFor();
  expect((await client.view(code)).players[0].score).toBe(inTime ? 100 : 0);
});

test('an answer that overtakes its own first keystroke shows no error', async () => {
  const { asha } = await startGame('jeopardy', OPTIONS);
  const letGo = await holdUp(asha, 'buzz');
  await pickAndAnswer(asha);
  await asha.getByText('+100').first().waitFor();
  expect(await refusalAfter(asha, letGo)).toBe('');
});

test('the slower of two who draw together is shown no error', async () => {
  const { asha, ben, code } = await startGame('high-low', {});
  const letGo = await holdUp(asha, 'draw-card');
  for (const page of [asha, ben]) await button(page, /^Draw/).click();
  await expect.poll(async () => (await client.view(code)).game.drawsMade).toBe(1);
  expect(await refusalAfter(asha, letGo)).toBe('');
});

test('a phone whose socket loses the push of a question still gets to it, with no clock running', async () => {
  const socket = { loses: false };
  const lossy = (page: Page) =>
    page.routeWebSocket(/./, (toPage) => {
      toPage.connectToServer().onMessage((message) => socket.loses || toPage.send(message));
    });
  const { code, hostToken, asha, ben } = await startGame('jeopardy', { ...OPTIONS, answerSeconds: 0 }, lossy);
  await client.act(code, hostToken, 'skip', {});
  await asha
    .getByText(/Ben.*pick/)
    .first()
    .waitFor();
  socket.loses = true;
  await button(ben, / for 100$/)
    .first()
    .click();
  expect(await asha.locator('#question-text').innerText()).toBe(await ben.locator('#question-text').innerText());
});
