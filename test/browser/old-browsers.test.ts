import { expect } from 'vitest';
import { makeOld } from './old-device.ts';
import { openStudio, sharedBrowser, test } from './studio.ts';
import { answerTo, BIG_SCREEN, button, holdPass, joinRoom, loadedDice, overflow, PHONE, sumsPack } from './support.ts';

const { server, open } = await openStudio({ random: loadedDice(7).random });

async function openOld(size) {
  const device = await open(size);
  await makeOld(device.page);
  return device;
}

/** An old phone joins, and an old big screen starts the game. */
async function start(choice) {
  const { code, hostToken } = await server.client.createRoom(choice);
  const devices = await Promise.all([BIG_SCREEN, PHONE].map(openOld));
  const [stage, phone] = devices.map(({ page }) => page);
  await holdPass(stage, code, { hostToken, seats: [] });
  await Promise.all([stage.goto(`/room#${code}`), joinRoom(phone, code, 'Ada')]);
  await button(stage, 'Start').click();
  return { stage, phone, code, hostToken, faults: () => devices.flatMap(({ faults }) => faults) };
}

const widthOf = async (page, selector) => (await page.locator(selector).first().boundingBox())?.width;

test('an old phone joins and plays Jeopardy to the end, and the report opens', async () => {
  const options = { answerSeconds: 0, dailyDoubles: 'off' };
  const { stage, phone, code, hostToken, faults } = await start({ game: 'jeopardy', options, pack: sumsPack() });
  expect(await phone.evaluate(() => [AbortSignal.timeout, [].toReversed, window.structuredClone])).toEqual(Array(3));
  await phone.locator('button[data-part="board-card"]').first().click();
  const answer = answerTo(await phone.locator('#question-text').innerText());
  await phone.getByRole('textbox').fill(answer);
  await phone.keyboard.press('Enter');
  await stage.locator('[data-part="verdict"][data-verdict=right]').getByText(answer).first().waitFor();
  await server.client.act(code, hostToken, 'end', {});
  await phone.locator('[data-part="winners"]').getByText('Ada').first().waitFor();

  await stage.goto(`/report#${code}`);
  await button(stage, /^Delete/).click();
  await button(stage, 'Keep it').click();
  await stage.locator('dialog').waitFor({ state: 'detached' });
  expect(faults()).toEqual([]);
});

test('the wheel takes its size from its container as that changes, and turns', async () => {
  const { stage, phone, faults } = await start({ game: 'wheel', pack: sumsPack() });
  for (const width of [PHONE.width, 320]) {
    await phone.setViewportSize({ width, height: 800 });
    await expect.poll(() => widthOf(phone, '[data-part="wheel"]')).toBeCloseTo(0.92 * (width - 24), 0);
  }
  const turn = () => stage.locator('[data-part="wheel-disc"]').evaluate((disc) => getComputedStyle(disc).transform);
  const before = await turn();
  await button(phone, /^Spin/).click();
  await expect.poll(turn).not.toBe(before);
  expect(await overflow(stage)).toEqual({ sideways: false, down: false });
  expect(faults()).toEqual([]);
});

test('a container query follows the container, in High or Low', async () => {
  const { stage, phone, faults } = await start({ game: 'high-low', players: ['Sam'] });
  const span = (page) =>
    page.locator('[data-part="card-spots"]').evaluate((all) => getComputedStyle(all).getPropertyValue('--span'));
  await expect.poll(() => Promise.all([stage, phone].map(span))).toEqual(['48', '36']);
  expect(faults()).toEqual([]);
});

test('an old phone answers in 20 Questions', async () => {
  const { stage, phone, faults } = await start({ game: 'twenty-questions' });
  const first = await stage.locator('[data-part="bubble"] h2').innerText();
  await button(phone, /^Yes/).click();
  await expect.poll(() => stage.locator('[data-part="bubble"] h2').innerText()).not.toBe(first);
  expect(faults()).toEqual([]);
});

test('without MathML a fraction is still stacked, and a power raised, in Millionaire', async () => {
  const maths = String.raw` $\color{red}\frac{1}{2}x^3$`;
  const questions = sumsPack().questions.map((sum) => ({ ...sum, text: sum.text + maths }));
  const { phone, faults } = await start({ game: 'millionaire', pack: { title: 'Maths', questions } });
  await button(phone, 'Let’s play').click();
  const top = async (part) => (await phone.locator(`#question-text ${part}`).boundingBox()).y;
  expect(await top('mfrac > :first-child')).toBeLessThan((await top('mfrac > :last-child')) - 5);
  expect(await top('msup > :last-child')).toBeLessThan(await top('msup > :first-child'));
  expect(faults()).toEqual([]);
});

test('a rule with :has() follows the page', async () => {
  const { page } = await openOld(BIG_SCREEN);
  await page.goto('/');
  const wide = await widthOf(page, '[data-part="studio"]');
  await page
    .locator('main')
    .evaluate((main) => main.insertAdjacentHTML('beforeend', '<p data-part="recent-rooms"></p>'));
  expect(await widthOf(page, '[data-part="studio"]')).toBeLessThan(wide);
  await page.locator('[data-part="recent-rooms"]').evaluate((list) => list.removeAttribute('data-part'));
  expect(await widthOf(page, '[data-part="studio"]')).toBe(wide);
});

const chrome = (version) => `Mozilla/5.0 (X11) AppleWebKit/537.36 Chrome/${version}.0.1.2 Safari/537.36`;

async function visitAs(userAgent, prepare) {
  const page = await (await sharedBrowser()).newPage({ baseURL: server.url, userAgent });
  await prepare?.(page);
  await page.goto('/join', { waitUntil: 'networkidle' });
  return page;
}

test.each([
  ['Chrome 99', chrome(99)],
  ['Firefox 114', 'Mozilla/5.0 (X11; rv:109.0) Gecko/20100101 Firefox/114.0'],
  ['iOS 14', 'Mozilla/5.0 (iPhone) Safari/604.1', (page) => page.addInitScript('CSS.supports = () => false')],
  [
    'a browser that cannot parse the bundle',
    chrome(60),
    (page) => page.route('**/assets/*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '?' })),
  ],
])('%s is told what is needed', async (_, userAgent, prepare) => {
  const page = await visitAs(userAgent, prepare);
  expect(await page.locator('body').innerText()).toMatch(/^This browser is too old.*iOS 15.*Chrome 100.*newer\.\s*$/);
});

test('Chrome 100 is let in', async () => {
  const page = await visitAs(chrome(100));
  await page.getByLabel('Your name').waitFor();
  expect(await page.getByText('too old').count()).toBe(0);
});
