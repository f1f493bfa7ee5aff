import { expect } from 'vitest';
import { range } from '../../shared/core/lists.ts';
import { expectToFit } from './fit.ts';
import { openStudio, test } from './studio.ts';
import { BIG_SCREEN, button, sumsPack } from './support.ts';

const { server, openRoom } = await openStudio();
const { client } = server;

const SMALL_PHONE = { width: 320, height: 568 };
const UNTIMED = { answerSeconds: 0, roundSeconds: 0, dailyDoubles: 'off' };
const SUM = '$$(3x^2 + 2x - 5) + (4x^2 - 7x + 1) - (2x^2 - 3x + 8)$$';
const FRACTION = String.raw`$\frac{3x^4+2x^3-5x^2+7x-11+4y^4-2y^3+9y^2-y+13}{x-2}$`;
const MATRIX = String.raw`$$\begin{pmatrix}${range(12)
  .map((n) => n * 100)
  .join('&')}\end{pmatrix}$$`;
const VERSE = 'Shall I compare thee to a summer’s day?\n  Thou art more lovely and more temperate.';

async function started(game, pack, options, names = ['Asha']) {
  const { code, hostToken, players } = await client.createRoom({ game, pack, options, players: names });
  const host = (name, body = {}) => client.act(code, hostToken, name, body);
  await host('start');
  return {
    host,
    play: (seat, name, body) => client.act(code, players[seat].token, name, body),
    open: async (size, seats = players) => (await openRoom(size, code, { hostToken, seats })).page,
  };
}

test('long maths and typed lines fit the big screen and a phone, in a question, its choices and its note', async () => {
  const asked = { category: 'Algebra', answer: FRACTION, choices: [FRACTION, SUM, 'a\nb'], note: `${MATRIX}${VERSE}` };
  const questions = range(5).map((n) => ({ ...asked, text: `${n}. ${VERSE}\n${SUM}` }));
  const { play, open } = await started('jeopardy', { title: 'Long', questions }, UNTIMED);
  await play(0, 'choose', { category: 0, card: 0 });
  const pages = [await open(BIG_SCREEN), await open(SMALL_PHONE)];
  for (const page of pages) {
    await page.locator('mfrac').waitFor();
    await expectToFit(page);
    expect(await page.locator('#question-text').innerText()).toContain(VERSE);
  }
  await play(0, 'answer', { choice: 'A' });
  for (const page of pages) {
    await page.locator('mtable').waitFor();
    await expectToFit(page);
  }
});

test('a board of ten by ten fits, with upright names and buttons that a finger can hit', async () => {
  const questions = range(100).map((n) => ({
    category: `Photosynthesis ${n % 10}`,
    text: `Question ${n}`,
    answer: 'Light',
    round: 1,
    value: 10_000 * (n + 1),
  }));
  const page = await (await started('jeopardy', { title: 'Large', questions }, UNTIMED)).open(BIG_SCREEN);
  await button(page, 'End game').waitFor();
  await expectToFit(page);
  await page.setViewportSize(SMALL_PHONE);
  await expectToFit(page);
  const { width, height } = await page.getByText('Photosynthesis 0').boundingBox();
  expect(width).toBeGreaterThan(height);
});

test('Final’s reveal for a class splits no number, and nothing names the winner before the top step rises', async () => {
  const names = range(13).map((n) => `Pupil ${n + 1}`);
  const questions = [...sumsPack().questions, { text: 'Last?', answer: 'Yes', round: 'final' }];
  const { host, play, open } = await started('jeopardy', { title: 'Sums', questions }, UNTIMED, names);
  for (const seat of range(13)) await host('adjust', { player: `p${seat + 1}`, by: 130_000 + seat });
  await host('next-round');
  await host('next-round');
  for (const seat of range(13)) await play(seat, 'wager', { amount: 123_000 });
  const page = await open(BIG_SCREEN, []);
  await page.getByText('Last?').first().waitFor();
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  // The page notes what it showed on each step, so the test need not catch the moment.
  const steps = await page.evaluateHandle(() => {
    const shown = new Set<string>();
    // biome-ignore lint/performance/useDomNodeTextContent: only what is visible counts
    const note = () => document.querySelector('[data-rising]') && shown.add(document.querySelector('main').innerText);
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true });
    return shown;
  });
  for (const seat of range(13)) await play(seat, 'answer', { text: 'Yes' });
  await button(page, 'Skip to the result').click();
  await page.locator('[data-part="winners"]').getByText('Pupil 13').waitFor();
  const named = await steps.evaluate((shown) => [...shown].map((text) => String(text.match(/Pupil \d+/g))));
  expect([...new Set(named)]).toEqual(['Pupil 11', 'Pupil 11,Pupil 12']);
  await expectToFit(page);
});

test('a formula that wraps is centred, and its last term is not left alone', async () => {
  const answer = '$9x^3 - 7x^2 + 4x - 26$';
  const questions = range(5).map((n) => ({ text: `${n}. Simplify`, answer }));
  const { host, play, open } = await started('jeopardy', { title: 'Long', questions }, UNTIMED);
  await play(0, 'choose', { category: 0, card: 0 });
  await host('skip');
  const math = (await open(SMALL_PHONE)).locator('[data-part="verdict-answer"] math');
  expect(await math.locator('> :last-child').textContent()).toBe('4x−26');
  expect(await math.evaluate((formula) => getComputedStyle(formula).justifyContent)).toContain('center');
});
