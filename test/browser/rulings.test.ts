import { expect } from 'vitest';
import { expectAccessible } from './axe.ts';
import { expectToFit } from './fit.ts';
import { openStudio, test } from './studio.ts';
import { BIG_SCREEN, button, holdPass, sumsPack } from './support.ts';

const { server, open } = await openStudio();
const { client } = server;

async function visit(path, viewport, { code, hostToken }) {
  const device = await open(viewport);
  await holdPass(device.page, code, { hostToken, seats: [] });
  await device.page.goto(`/${path}#${code}`);
  return device;
}

test('a host puts verdicts right in the report, though another game has followed since it opened', async () => {
  const pack = { title: 'Sums', questions: sumsPack().questions.slice(0, 1) };
  const options = { answerSeconds: 0 };
  const room = await client.createRoom({ game: 'quiz', options, pack, players: ['Asha', 'Ben', 'Chidi'] });
  const host = (action, body = {}) => client.act(room.code, room.hostToken, action, body);
  await host('start');
  await host('next');
  for (const { token } of room.players.slice(0, 2)) await client.act(room.code, token, 'answer', { text: 'lots' });
  await host('next');
  const { page, faults } = await visit('report', BIG_SCREEN, room);
  await button(page, 'Change a verdict of question 1').click();
  await host('next-game', { game: 'quiz' });
  await button(page, 'Accept lots').click();
  await page.getByText('2 marks have changed.').waitFor();
  expect(await page.content()).not.toContain('Asha');
  await expectAccessible(page);
  await button(page, 'Done').click();
  await page.getByText('2 of 3 right').waitFor();

  await button(page, 'Show names and scores').click();
  await button(page, 'Chidi').click();
  await button(page, 'Accept (out of time)').click();
  await page.getByText(/1 mark has changed\. .Chidi. has 100 points/).waitFor();
  await page.getByText('3 of 3 right').waitFor();
  expect(faults).toEqual([]);
});

test('a host presents from the console of a small phone, and marks an earlier question there', async () => {
  const pack = { title: 'Sums', questions: sumsPack().questions.map((one) => ({ ...one, note: 'Count on.' })) };
  const options = { answering: 'aloud', dailyDoubles: 'off', minutes: 30 };
  const room = await client.createRoom({ game: 'jeopardy', options, pack, players: ['Owls', 'Foxes'] });
  const scores = async () => (await client.view(room.code)).players.map(({ score }) => score);
  await client.act(room.code, room.hostToken, 'start', {});
  const { page, faults } = await visit('console', { width: 320, height: 568 }, room);
  await button(page, / for 200$/)
    .first()
    .click();
  await page.getByText('Count on.').waitFor();
  await button(page, 'Accept Owls').dblclick({ delay: 80 });
  await expect.poll(scores).toEqual([200, 0]);
  // Not by a tap, since on a quick machine the one after Back would come soon enough to be dropped as its double.
  await client.act(room.code, room.hostToken, 'next', {});
  await page.getByRole('heading', { name: 'The answer is up' }).waitFor();
  await expectToFit(page);
  await expectAccessible(page);
  await button(page, 'Back').click();
  await button(page, 'Show answer').click();
  await button(page, 'Next').click();
  await button(page, / for 100$/)
    .first()
    .click();

  await page.getByText('Earlier questions').click();
  await button(page, /Question 1/).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Accept Owls' }).click();
  await expect.poll(scores).toEqual([0, 0]);

  // The report may be projected, so its marks are folded away with their names.
  await page.goto(`/report#${room.code}`);
  await button(page, 'Change the marks of question 1').click();
  const fold = page.getByText('Show the names and their marks (2)');
  await fold.waitFor();
  expect(await page.locator('body').innerText()).not.toContain('Owls');
  await fold.click();
  await button(page, 'Accept Owls').click();
  await expect.poll(scores).toEqual([200, 0]);
  expect(faults).toEqual([]);
});
