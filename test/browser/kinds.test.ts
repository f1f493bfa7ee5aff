import { expect } from 'vitest';
import { BONES, LIFE_CYCLE, PRIMES } from '../support/packs.ts';
import { expectAccessible } from './axe.ts';
import { expectToFit } from './fit.ts';
import { openStudio, test } from './studio.ts';
import { BIG_SCREEN, button, PHONE, pressEnter } from './support.ts';

const { server, openRoom } = await openStudio();
const { client } = server;

test('each kind is played on a phone by touch and by keyboard, and a guess breaks the tie', async () => {
  const pack = { title: 'Kinds', questions: [LIFE_CYCLE, PRIMES, { ...BONES, category: 'Tie-break' }] };
  const { code, hostToken } = await client.createRoom({ game: 'quiz', options: { answerSeconds: 0 }, pack });
  const [asha, ben] = [await client.join(code, 'Asha'), await client.join(code, 'Ben')];
  const devices = await Promise.all([
    openRoom(BIG_SCREEN, code, { hostToken, seats: [] }),
    openRoom(PHONE, code, { seats: [asha] }),
  ]);
  const [stage, phone] = devices.map(({ page }) => page);
  const host = (action) => client.act(code, hostToken, action, {});
  const lettersIn = ({ game }, texts) =>
    texts.map((text) => game.question.choices.find((one) => one.text === text).letter);
  const choice = (text) => button(phone, new RegExp(text));

  await host('start');
  const order = lettersIn(await host('next'), LIFE_CYCLE.choices);
  for (const text of ['Egg', 'Butterfly', 'Caterpillar', 'Butterfly']) await choice(text).click();
  expect(await button(phone, 'Send').isDisabled()).toBe(true);
  await host('pause');
  await button(phone, 'Send').waitFor({ state: 'detached' });
  await host('resume');
  for (const text of ['Chrysalis', 'Butterfly']) await choice(text).click();
  await expectAccessible(phone);
  await expectToFit(phone, ['Asha']);
  await button(phone, 'Send').click();
  expect(await phone.locator('[data-part="answer-slip"]').innerText()).toContain(LIFE_CYCLE.answer);
  await client.act(code, ben.token, 'answer', { choices: order });
  await expect
    .poll(() => phone.locator('[data-part="right-choices"] li').allTextContents())
    .toContain(`2 ${order[1]} Caterpillar`);

  const [two, five, nine] = lettersIn(await host('next'), ['2', '5', '9']);
  await button(phone, 'Send').waitFor();
  for (const key of [five, nine, 'Backspace', two]) await phone.keyboard.press(key);
  await pressEnter(phone);
  await client.act(code, ben.token, 'answer', { choices: [two, five] });

  await button(stage, 'Break the tie').click();
  await stage
    .locator('main')
    .getByText(/Between .Asha. and .Ben/)
    .waitFor();
  await client.act(code, ben.token, 'answer', { text: '5000' });
  await phone.getByRole('textbox').click();
  await phone.locator('input[inputmode="decimal"]').fill('190');
  await button(phone, 'Guess').click();
  await expect.poll(() => stage.getByRole('list', { name: 'The guesses' }).innerText()).toMatch(/190\s+5000/);
  await expectAccessible(stage);
  await expectToFit(stage, ['Asha', 'Ben']);
  expect((await host('next')).players.map(({ score }) => score)).toEqual([201, 200]);
  expect(devices.flatMap(({ faults }) => faults)).toEqual([]);
});
