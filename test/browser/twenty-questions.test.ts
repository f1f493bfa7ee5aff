import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { expectAccessible } from './axe.ts';
import { openStudio, test } from './studio.ts';
import { BIG_SCREEN, button, overflow, PHONE } from './support.ts';

const { server, open, openRoom } = await openStudio();

/** A dot in `text` stands for a quotation mark and the invisible mark that isolates what is quoted. */
function sees(page: Page, text: string): Promise<void> {
  const pattern = new RegExp(text.replaceAll('?', '\\?').replaceAll('.', '..'));
  return page.getByRole('main').getByText(pattern).waitFor();
}

async function plant(title: string, file: string): Promise<string> {
  const call = { method: 'POST', path: `/trees?title=${title}`, token: server.ownerKey, file } as const;
  return (await server.client.json<{ id: string }>(call)).id;
}

async function playAlone(tree: string) {
  const device = await open(BIG_SCREEN);
  await device.page.goto('/');
  await device.page.getByRole('link', { name: 'Start Game' }).click();
  await button(device.page, /^20 Questions/).click();
  await device.page.getByLabel('What the machine knows').selectOption(`tree ${tree}`);
  await button(device.page, 'Start').click();
  await button(device.page, 'Yes').waitFor();
  return device;
}

async function startRoom(tree: string, players: string[]) {
  const room = await server.client.createRoom({ game: 'twenty-questions', options: { tree }, players });
  await server.client.act(room.code, room.hostToken, 'start', {});
  return room;
}

async function enter(page: Page, label: RegExp, text: string): Promise<void> {
  await page.getByLabel(label).fill(text);
  await page.keyboard.press('Enter');
}

test('single keys hint, doubt, go back and reply, until the computer wins', async () => {
  const { page, faults } = await playAlone(await plant('Pets', 'Q:Is it alive?\nA:a cat\nA:water'));
  for (const [key, text] of [
    ['h', 'Yes for .a cat.'],
    ['s', '^a cat$'],
    ['b', 'Is it alive?'],
    ['n', '^water$'],
    ['y', 'The computer wins'],
  ] as const) {
    await page.keyboard.press(key);
    await sees(page, text);
    if (key === 'h') await expectAccessible(page);
  }
  await sees(page, '1 won · 0 lost');
  expect(await overflow(page)).toEqual({ sideways: false, down: false });
  expect(faults).toEqual([]);
});

test('a refused lesson keeps its words, and goes on when another room has taught first', async () => {
  const tree = await plant('Race', '');
  const [room, rival] = await Promise.all([startRoom(tree, ['Ann']), startRoom(tree, ['Bo'])]);
  const { page } = await openRoom(PHONE, room.code, { seats: room.players });
  await button(page, 'No').click();
  await enter(page, /thinking of/, 'a computer');
  await expectAccessible(page);
  await enter(page, /What yes-or-no/, 'Does it bark?');
  await page.getByRole('radio', { name: 'Yes' }).check();
  await button(page, 'Teach it').click();
  await page.getByText('Name your own thing').waitFor();
  await button(page, '1. Thing').click();
  await enter(page, /thinking of/, 'a dog');
  await button(page, 'Next').click();
  await sees(page, 'For .a dog.: \u2068Does it bark?');
  await sees(page, 'it’s yes for .a dog. and no for .computer.');
  await expectAccessible(page);

  const { token } = rival.players[0];
  await server.client.act(rival.code, token, 'tree-guess', { reply: 'no' });
  await server.client.act(rival.code, token, 'teach', { thing: 'a cat', question: 'Is it alive?', reply: 'yes' });

  await button(page, 'Teach it').click();
  await sees(page, 'Is it alive?');
  await button(page, 'Yes').click();
  await enter(page, /tells ..a dog.. from ..a cat/, 'Does it purr?');
  await page.getByRole('radio', { name: 'No' }).waitFor();
  await page.keyboard.press('n');
  await sees(page, 'So it’s no');
  await page.keyboard.press('Enter');
  for (const text of ['I learned .a dog.', 'Does it purr?', 'Yes for .a cat.', 'No for .a dog.'])
    await sees(page, text);
  await expectAccessible(page);
});

test('a thing that the tree has shows the reply that went astray, and a second seat is told that it watches', async () => {
  const { code, players } = await startRoom(await plant('Pets', 'Q:Is it alive?\nA:a cat\nA:water'), ['Ann', 'Bo']);
  const { page } = await openRoom(PHONE, code, { seats: [players[1]] });
  await page.getByText('You’re watching this one').waitFor();
  const act = (name, body) => server.client.act(code, players[0].token, name, body);
  for (const reply of ['no', 'no']) await act('tree-guess', { reply });
  await act('teach', { thing: 'Cat', question: 'Does it purr?', reply: 'yes' });
  for (const text of ['I already know .Cat.', 'Is it alive?', 'You said No', 'I expected Yes']) await sees(page, text);
  await expectAccessible(page);
});

test('only the player has the buttons, and may decline to teach; the host’s Skip asks first', async () => {
  const { code, hostToken, players } = await startRoom('blank', ['Ann', 'Bo']);
  const [{ page: stage }, { page: ann }] = await Promise.all([
    openRoom(BIG_SCREEN, code, { hostToken, seats: [players[1]] }),
    openRoom(PHONE, code, { seats: [players[0]] }),
  ]);
  await button(stage, 'Skip').click();
  await button(stage, 'Keep playing').click();
  await button(ann, 'No').click();
  await sees(stage, 'Ann is teaching');
  expect(await stage.getByRole('main').getByRole('button').count()).toBe(0);
  expect((await overflow(ann)).sideways).toBe(false);
  await button(ann, 'No thanks').click();
  await Promise.all([stage, ann].map((page) => sees(page, 'Ann wins!')));
});
