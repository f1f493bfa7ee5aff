import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { expectAccessible } from './axe.ts';
import { openStudio, test } from './studio.ts';
import { BIG_SCREEN, button, loadedDice, overflow, PHONE } from './support.ts';

const { server, open, openRoom } = await openStudio({ random: loadedDice(7).random });

function sees(page: Page, text: string | RegExp): Promise<void> {
  return page.getByRole('main').getByText(text).first().waitFor();
}

test('a lone player sets up a loaded deck and duels the house, and no point comes before its cards', async () => {
  const { page, faults } = await open(BIG_SCREEN);
  await page.goto('/');
  await page.getByRole('link', { name: 'Start Game' }).click();
  await button(page, /^High or Low/).click();
  await button(page, 'Fewer players').click();
  await page.getByRole('radio', { name: 'Low', exact: true }).check();
  await page.getByLabel('Decks').fill('1000');
  await page.getByText(/^Weights:/).click();
  await button(page, 'Remove All hearts').click();
  await page.getByRole('spinbutton', { name: 'Ace of spades' }).fill('1000000');
  await page.getByLabel('Add a weight').selectOption({ label: 'All 10s' });
  await page.getByRole('spinbutton', { name: 'All 10s' }).fill('0.5');
  await button(page, 'Start').click();
  await sees(page, 'Deck 52,000');
  const { setup } = await server.client.view(new URL(page.url()).hash.slice(1));
  expect(setup.options.weights).toEqual({ AS: 1_000_000, 10: 0.5 });

  const watch = await page.evaluateHandle(() => ({
    scores: new Promise((resolve) => {
      new MutationObserver(() => {
        if (!document.querySelector('[data-part="card-laid"]')) return;
        resolve([...document.querySelectorAll('[data-part="duellist"] b')].map((score) => score.textContent));
      }).observe(document.body, { childList: true, subtree: true });
    }),
  }));
  await page.keyboard.press('d');
  expect(await watch.evaluate(({ scores }) => scores)).toEqual(['0', '0']);
  await sees(page, 'The house scores!');
  await sees(page, 'beats Ace of spades');
  await sees(page, 'Discards 2');
  expect(await overflow(page)).toEqual({ sideways: false, down: false });
  await expectAccessible(page);
  await button(page, 'End game').click();
  await button(page, 'End it now').click();
  await sees(page, 'The house wins');
  expect(faults).toEqual([]);
});

test('calls stay sealed, and the odds hidden, until everyone has called', async () => {
  const options = { mode: 'predict', draws: 2, answerSeconds: 0 };
  const room = await server.client.createRoom({ game: 'high-low', options, players: ['Asha', 'Ben'] });
  const { code, hostToken, players } = room;
  const benCalls = () => server.client.act(code, players[1].token, 'call', { call: 'lower' });
  await server.client.act(code, hostToken, 'start', {});
  const devices = await Promise.all([
    openRoom(BIG_SCREEN, code, { hostToken, seats: [] }),
    openRoom(PHONE, code, { seats: [players[0]] }),
  ]);
  const [{ page: stage }, { page: asha }] = devices;
  await button(stage, 'Draw D').press('Enter');
  await button(asha, 'Higher H').waitFor();
  await expectAccessible(asha);
  expect((await overflow(asha)).sideways).toBe(false);
  await asha.keyboard.press('h');
  await sees(asha, 'You called higher.');
  await sees(stage, /1 of 2 calls are in. Waiting for .Ben/);
  expect(await stage.getByRole('listitem').allTextContents()).toEqual(['Asha0Sealed', 'Ben0Thinking…']);
  expect(await stage.getByRole('main').textContent()).not.toContain('%');
  await expectAccessible(stage);

  const { game } = await benCalls();
  const ashaScored = game?.kind === 'high-low' && game.higher === 'right';
  await sees(stage, 'The odds were');
  await sees(stage, ashaScored ? '✓ Higher 1' : '✓ Lower 1');
  await sees(asha, ashaScored ? 'You called it! +1' : '✗ You called higher.');
  await expectAccessible(stage);
  await server.client.act(code, hostToken, 'end', {});
  expect(await stage.locator('[data-part="winners"]').textContent()).toContain(`${ashaScored ? 'Asha' : 'Ben'}1 point`);
  await expectAccessible(stage);
  expect(devices.flatMap(({ faults }) => faults)).toEqual([]);
});
