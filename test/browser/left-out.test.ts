import { expect } from 'vitest';
import { makePack } from '../support/packs.ts';
import { expectAccessible } from './axe.ts';
import { openStudio, test } from './studio.ts';
import { BIG_SCREEN, button, loadedDice, PHONE } from './support.ts';

const dice = loadedDice(7);
const { server, open, openRoom } = await openStudio({ random: dice.random });

async function hosted(choice, names) {
  const { code, hostToken, players } = await server.client.createRoom({ ...choice, players: names });
  const { page, faults } = await openRoom(BIG_SCREEN, code, { hostToken, seats: [] });
  const phoneOf = async (seat) => (await openRoom(PHONE, code, { seats: [players[seat]] })).page;
  return { page, faults, phoneOf, view: () => server.client.view(code) };
}

test('set-up shows a bad field that is folded away, and offers Predict to three players', async () => {
  const { page } = await open(BIG_SCREEN);
  await page.goto('/new/high-low');
  await button(page, 'More players').click();
  await button(page, 'Let everyone predict').click();
  expect(await page.getByRole('radio', { name: 'Everyone predicts' }).isChecked()).toBe(true);
  await page.getByText(/^Weights:/).click();
  await page.getByRole('spinbutton', { name: 'All hearts' }).fill('0');
  await page.getByText(/^Weights:/).click();
  await button(page, 'Start').click();
  await page.locator('details[open] input:invalid:focus').waitFor();
});

test('the lobby changes the game with its seats, says who would watch, and a phone counts no calls', async () => {
  const { page, faults, phoneOf, view } = await hosted({ game: 'jeopardy', pack: makePack(8, 5) }, [
    'Asha',
    'Ben',
    'Cy',
  ]);
  const phone = await phoneOf(2);
  await button(page, 'Set-up').click();
  await page.getByText('Uses 31 of 40 questions. 9 are left over').waitFor();
  await button(page, 'Cancel').click();
  await button(page, 'Change game').click();
  await button(page, /^High or Low/).click();
  await page.getByText(/^Weights:/).click();
  const weight = page.getByRole('spinbutton', { name: 'All hearts' });
  await weight.fill('0');
  await page.getByText(/^Weights:/).click();
  await button(page, 'Save').click();
  await weight.fill('3');
  await button(page, 'Save').click();
  await phone.getByText('You’re watching this one. A duel is for two players.').waitFor();
  await page.getByText(/Cy. is watching/).waitFor();
  await expectAccessible(page);
  await button(page, 'Let everyone predict').click();
  await phone.getByText('You’re watching').waitFor({ state: 'detached' });
  expect((await view()).setup.options).toMatchObject({ mode: 'predict', weights: { H: 3 } });

  await button(page, 'Start').click();
  await button(phone, /^Draw/).click();
  await button(phone, /Higher/).click();
  await page.getByText('1 of 3 calls are in.').waitFor();
  await phone.getByText('The card turns when all the calls are in.').waitFor();
  expect(await phone.getByText(/Thinking|of 3/).count()).toBe(0);
  expect(faults).toEqual([]);
});

test('the way on from the only round of a small pack says that it ends the game, and asks first', async () => {
  const { page, view } = await hosted({ game: 'jeopardy', pack: makePack(2, 5) }, ['Asha']);
  await button(page, 'Start').click();
  await page.getByRole('link', { name: 'On to the results' }).click();
  await button(page, 'Keep playing').click();
  await button(page, 'To results').click();
  await button(page, 'Go ahead').waitFor();
  expect((await view()).status).toBe('playing');
  await button(page, 'Go ahead').click();
  await button(page, 'Play again').waitFor();
});

test('a phone that has voted counts no votes', async () => {
  const { code, hostToken, players } = await server.client.createRoom({
    game: 'wheel',
    options: { answerSeconds: 0 },
    players: ['A', 'B', 'C', 'D'],
  });
  const { game } = await server.client.act(code, hostToken, 'start', {});
  dice.load(
    game.wheel.findIndex(({ kind }) => kind === 'opponents-choice'),
    game.wheel.length,
  );
  await server.client.act(code, players[0].token, 'spin', {});
  await server.client.act(code, players[1].token, 'choose', { category: 0 });
  const { page } = await openRoom(PHONE, code, { seats: [players[1]] });
  await page.getByText('Waiting for the votes on').first().waitFor();
});

test("a phone shows nobody else's wager as in or not, since it is not told", async () => {
  const { page, phoneOf } = await hosted({ game: 'jeopardy', pack: makePack(7, 5) }, ['Asha', 'Ben', 'Cy']);
  await button(page, 'Start').click();
  await button(page, 'To Final').click();
  const phone = await phoneOf(0);
  await phone.getByText('Thinking').first().waitFor();
  expect(await phone.getByText('Thinking').count()).toBe(1);
});
