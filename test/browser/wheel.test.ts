import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import type { Sector, WheelView } from '../../shared/games/wheel/contract.ts';
import { SPIN_MS } from '../../shared/games/wheel/sectors.ts';
import { expectAccessible } from './axe.ts';
import { openStudio, test } from './studio.ts';
import {
  answerTo,
  BIG_SCREEN,
  blockSocket,
  button,
  joinRoom,
  loadedDice,
  openLobby,
  overflow,
  PHONE,
  sumsPack,
  watchFor,
} from './support.ts';

const HOUR_MS = 3_600_000;
const ANSWER_SECONDS = 90;
/** Clocks and timers are rounded. */
const ROUNDING_MS = 50;

const dice = loadedDice(7);

const { server, open } = await openStudio({ random: dice.random });

async function gameIn(code: string): Promise<WheelView> {
  const { game } = await server.client.view(code);
  if (game?.kind !== 'wheel') throw new Error('The room is not playing the Wheel.');
  return game;
}

/** Has the next spin land on a sector of this kind, and gives its index. */
async function rigSpin(code: string, kind: Sector['kind']): Promise<number> {
  const { wheel } = await gameIn(code);
  const index = wheel.findLastIndex((sector) => sector.kind === kind);
  dice.load(index, wheel.length);
  return index;
}

/** The sector drawn under the flapper's tip, whatever the page believes. */
function sectorAtPointer(page: Page): Promise<number> {
  return page.locator('[data-part="wheel-flapper"]').evaluate((flapper) => {
    const { left, top, height } = flapper.getBoundingClientRect();
    return Number(
      document.elementFromPoint(left, top + height / 2)?.closest<SVGElement>('[data-index]')?.dataset.index,
    );
  });
}

function hasFocus(page: Page, selector: string): Promise<void> {
  return page.locator(`${selector}:focus`).waitFor();
}

test('a big screen and two phones play the Wheel from the landing page to the winners', async () => {
  const devices = await Promise.all([open(BIG_SCREEN), open(PHONE), open(PHONE)]);
  const [{ page: stage }, { page: asha }, { page: ben }] = devices;
  // Ben's phone is an hour fast, and its network lets no socket through.
  await ben.clock.setSystemTime(Date.now() + HOUR_MS);
  await blockSocket(ben);

  const options = { spins: 1, answerSeconds: ANSWER_SECONDS, dailyDoubles: 'off' };
  const code = await openLobby(stage, 'Wheel of Jeopardy', { options, pack: sumsPack() });
  await joinRoom(asha, code, 'Asha');
  await joinRoom(ben, code, 'Ben');
  await button(stage, 'Start').click();
  await hasFocus(asha, '[data-part="wheel-spin"]');
  await stage.getByRole('region', { name: 'The board' }).waitFor();
  await Promise.all([stage, asha].map(expectAccessible));

  // The pointer stops on the server's sector, and the question is kept back until then.
  const sector = await rigSpin(code, 'category');
  const questionShownAt = await watchFor(stage, '[data-part="question-card"]');
  await stage.emulateMedia({ reducedMotion: 'no-preference' });
  await asha.keyboard.down('Enter');
  const shownAt = await questionShownAt();
  await stage.emulateMedia({ reducedMotion: 'reduce' });
  const { events, deadline } = await server.client.view(code);
  const spun = events.findLast(({ type }) => type === 'spun');
  expect(spun?.index).toBe(sector);
  expect(shownAt).toBeGreaterThan(Number(spun?.at) + SPIN_MS - ROUNDING_MS);
  expect(await sectorAtPointer(stage)).toBe(sector);
  expect(await overflow(stage)).toEqual({ sideways: false, down: false });

  // Enter is still held from the spin, and sends nothing.
  await hasFocus(asha, 'input');
  await asha.getByLabel('Your answer').fill('half a thought');
  await asha.keyboard.down('Enter');
  await asha.keyboard.up('Enter');

  // Ben's countdown follows the server's clock, not his own.
  const drift = async (): Promise<number> => {
    const shown = Number(await ben.getByRole('timer').textContent());
    return Math.abs(shown - (Number(deadline) - Date.now()) / 1000);
  };
  await expect.poll(drift).toBeLessThan(2);

  // A reload comes back to the same seat and question.
  const question = (await gameIn(code)).question?.text ?? '';
  await asha.reload();
  await asha.getByRole('region', { name: 'The question' }).getByText(question).waitFor();
  await hasFocus(asha, 'input');
  expect((await overflow(asha)).sideways).toBe(false);
  await Promise.all([stage, asha].map(expectAccessible));

  // The round's last verdict is shown before the next round's board.
  const verdictShownAt = await watchFor(stage, '[data-part="verdict"][data-verdict="right"]');
  await asha.keyboard.type(answerTo(question));
  await asha.keyboard.press('Enter');
  await verdictShownAt();
  await Promise.all([stage, asha].map(expectAccessible));
  await stage.getByRole('heading', { name: 'Round 2!' }).waitFor();

  // Ben, who is behind, opens round two, and plays it by polling alone.
  await rigSpin(code, 'bankrupt');
  const bankruptShownAt = await watchFor(stage, '[data-part="wheel-stamp"]');
  await button(ben, 'Spin').click();
  await bankruptShownAt();

  await asha.getByRole('heading', { name: 'You win!' }).waitFor();
  for (const page of [stage, ben])
    expect(await page.locator('[data-part="winners"]').textContent()).toMatch(/Asha\s*100$/);
  await Promise.all([stage, asha].map(expectAccessible));
  expect(devices.flatMap(({ faults }) => faults)).toEqual([]);
});
