import { expect } from 'vitest';
import { SPIN_MS } from '../../shared/games/wheel/sectors.ts';
import { expectToFit } from './fit.ts';
import { openStudio, test } from './studio.ts';
import { button, loadedDice, sumsPack } from './support.ts';

const dice = loadedDice(7);
let skippedMs = 0;
const { server, openRoom } = await openStudio({ random: dice.random, now: () => Date.now() + skippedMs });
const { client } = server;

const SIDEWAYS = [
  { width: 844, height: 390 },
  { width: 667, height: 375 },
  { width: 568, height: 320 },
];
const UNTIMED = { answerSeconds: 0, dailyDoubles: 'off' };
const CARD = { category: 0, card: 0 };
const QUESTION = '#question-text';
const LONG = 'Take your time, work it out on paper if you must, and do not let anybody else see what you write.';

function packWith(wrongChoices) {
  const questions = sumsPack().questions.map((one) => ({
    ...one,
    text: `${one.text} ${LONG}`,
    choices: wrongChoices && [one.answer, ...wrongChoices],
  }));
  return { title: 'Long', questions: [...questions, { text: 'Last?', answer: 'Yes', round: 'final' }] };
}

/** A started room, on a player's phone and on one that also hosts. */
async function onPhones(game, options, pack) {
  const { code, hostToken, players } = await client.createRoom({ game, options, pack, players: ['Asha', 'Ben'] });
  const host = (name) => client.act(code, hostToken, name, {});
  await host('start');
  const seats = players.slice(0, 1);
  const devices = await Promise.all([{ seats }, { seats, hostToken }].map((pass) => openRoom(SIDEWAYS[0], code, pass)));
  const pages = devices.map(({ page }) => page);
  await button(pages[1], 'End game').waitFor();
  return { code, pages, host, play: (name, body = {}) => client.act(code, players[0].token, name, body) };
}

/** At each size, all that the selectors find is on the screen with no scrolling. */
async function expectInSight(pages, ...selectors) {
  const outOfSight = (elements) =>
    elements.filter((one) => one.getBoundingClientRect().bottom + scrollY > innerHeight).map((one) => one.outerHTML);
  for (const page of pages) {
    for (const selector of selectors) await page.locator(selector).first().waitFor();
    for (const size of SIDEWAYS) {
      await page.setViewportSize(size);
      await expect.poll(() => page.locator(selectors.join()).evaluateAll(outOfSight)).toEqual([]);
      await expectToFit(page);
    }
  }
}

test('a phone on its side shows Jeopardy’s question with its field, and Final’s wager', async () => {
  const { pages, host, play } = await onPhones('jeopardy', UNTIMED, packWith());
  await play('choose', CARD);
  await expectInSight(pages, QUESTION, 'input');
  await host('skip');
  await host('next-round');
  await host('next-round');
  await expectInSight(pages, 'input[type="number"]');
});

test('a phone on its side shows the buzzer beside the question', async () => {
  const options = { ...UNTIMED, answering: 'buzzer', typingSeconds: 0 };
  const { pages, play } = await onPhones('jeopardy', options, packWith());
  await play('choose', CARD);
  await expectInSight(pages, QUESTION, 'button[data-state]');
});

test('a phone on its side shows the Wheel’s Spin, its question with every choice, and the podium', async () => {
  const { code, pages, host, play } = await onPhones('wheel', UNTIMED, packWith(['One', 'Two', 'Three']));
  await expectInSight(pages, '[data-part="wheel-spin"]');
  const { wheel } = (await client.view(code)).game;
  dice.load(
    wheel.findIndex(({ kind }) => kind === 'players-choice'),
    wheel.length,
  );
  await play('spin');
  skippedMs += SPIN_MS;
  await play('choose', { category: 0 });
  // A page that is opened after the spin does not wait for the wheel.
  await Promise.all(pages.map((page) => page.reload()));
  await expectInSight(pages, QUESTION, '[data-part="choices"] button');
  await host('end');
  await expectInSight(pages, '[data-ordinal]');
});

test('a phone on its side shows Draw, and then Higher and Lower', async () => {
  const { pages, play } = await onPhones('high-low', { mode: 'predict', answerSeconds: 0 });
  await expectInSight(pages, '[aria-keyshortcuts="D"]');
  await play('draw-card');
  await expectInSight(pages, 'fieldset button');
});

test('on the narrowest phone the host’s buttons share one line', async () => {
  const [, page] = (await onPhones('jeopardy', UNTIMED, packWith())).pages;
  await page.setViewportSize({ width: 320, height: 568 });
  expect((await page.getByRole('navigation').boundingBox()).height).toBeLessThan(2 * 44);
  await expectToFit(page);
});
