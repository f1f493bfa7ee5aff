import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { expectAccessible } from './axe.ts';
import { openStudio, test } from './studio.ts';
import { answerTo, BIG_SCREEN, button, joinRoom, loadedDice, overflow, PHONE, sumsPack } from './support.ts';

const OPTIONS = { answering: 'buzzer', answerSeconds: 0, typingSeconds: 0, roundSeconds: 0, dailyDoubles: 'off' };

const { server, open } = await openStudio({ random: loadedDice(3).random });

/** Buzzes with a key and keeps it down, so that it repeats into the field that opens. */
async function winHolding(page: Page, key: string): Promise<void> {
  await button(page, /^Buzz!/).waitFor();
  await page.keyboard.down(key);
  await page.locator('input:focus').waitFor();
  await page.keyboard.down(key);
}

test('a class races for a card, a held key answers nothing, and joint winners share the podium', async () => {
  const { client } = server;
  const { code, hostToken } = await client.createRoom({ game: 'jeopardy', options: OPTIONS, pack: sumsPack() });
  const devices = await Promise.all([BIG_SCREEN, PHONE, PHONE].map(open));
  const [stage, asha, ben] = devices.map(({ page }) => page) as [Page, Page, Page];
  await Promise.all([stage.goto(`/room#${code}`), joinRoom(asha, code, 'Asha')]);
  await joinRoom(ben, code, 'Ben');
  for (let seat = 3; seat <= 12; seat++) await client.join(code, `Pupil ${seat}`);
  await client.act(code, hostToken, 'start', {});
  await button(asha, / for 100$/)
    .first()
    .click();

  await button(ben, /^(Wait|Buzz)/).waitFor();
  await expectAccessible(ben);

  // Asha buzzes with Space, which types nothing however long it is held.
  const buzz = asha.waitForRequest(/\/buzz$/);
  await winHolding(asha, 'Space');
  expect((await buzz).postDataJSON().reactionMs).toBeGreaterThan(0);
  expect(await asha.getByLabel('Your answer').inputValue()).toBe('');
  await asha.keyboard.up('Space');
  await ben
    .locator('main')
    .getByText(/Asha.*buzzed first/)
    .waitFor();

  // Her keyboard leaves the clock, the question and the field in sight.
  await asha.setViewportSize({ width: 360, height: 340 });
  await asha.locator('html[data-cramped]').waitFor();
  for (const part of ['[data-part="masthead"]', '#question-text', '[data-part="answer-form"]']) {
    const { top, bottom } = await asha.locator(part).evaluate((element) => element.getBoundingClientRect().toJSON());
    expect([part, top >= 0, bottom <= 340]).toEqual([part, true, true]);
  }
  await asha.setViewportSize(PHONE);
  await asha.keyboard.insertText('bullshit');
  await asha.keyboard.press('Enter');

  // She has missed, so her buzzer is dead, and what she typed is not projected.
  expect(await button(asha, /^Not this time/).isDisabled()).toBe(true);
  await asha.keyboard.press('Space');
  const tried = stage.getByRole('list', { name: 'Already tried' });
  expect(await tried.innerText()).toMatch(/Asha.*•••/);

  // Ben buzzes with Enter, which sends nothing until it is pressed anew.
  await winHolding(ben, 'Enter');
  await ben.keyboard.type('1');
  await ben.keyboard.down('Enter');
  await ben.keyboard.up('Enter');
  await ben.getByLabel('Your answer').fill(answerTo(await stage.locator('#question-text').innerText()));
  await ben.keyboard.press('Enter');
  expect(await ben.locator('[data-part="own-result"]').innerText()).toMatch(/Right!\s*\+100/);
  await asha.getByText('12th of 12').waitFor();
  await expectAccessible(ben);

  await client.act(code, hostToken, 'adjust', { player: 'p12', by: 100 });
  await client.act(code, hostToken, 'end', {});
  await stage.getByRole('heading', { name: 'Joint winners' }).waitFor();
  expect(await stage.locator('[data-part="winners"] li bdi').allTextContents()).toEqual(['Ben', 'Pupil 12']);
  expect(await overflow(stage)).toEqual({ sideways: false, down: false });
  expect(devices.flatMap(({ faults }) => faults)).toEqual([]);
});
