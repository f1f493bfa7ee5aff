import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import type { Question } from '../../shared/questions/schema.ts';
import { expectAccessible } from './axe.ts';
import { openStudio, test } from './studio.ts';
import { BIG_SCREEN, button, holdPass, overflow, PHONE, sumsPack } from './support.ts';

const DOT = Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64');

const { server, open } = await openStudio();

/** A WAV file of one 8-bit channel at 8 kHz. */
function silence(seconds: number): Buffer {
  const file = Buffer.alloc(44 + seconds * 8000, 128);
  file.write('RIFF....WAVEfmt ');
  file.writeUInt32LE(file.length - 8, 4);
  file.write('1000000001000100401f0000401f000001000800', 16, 'hex');
  file.write('data', 36);
  file.writeUInt32LE(file.length - 44, 40);
  return file;
}

async function upload(type: string, bytes: Buffer): Promise<string> {
  const leave = await fetch(`${server.url}/api/v1/media`, {
    method: 'POST',
    headers: { authorization: `Bearer ${server.ownerKey}` },
    body: JSON.stringify({ type, size: bytes.length }),
  }).then((reply) => reply.json());
  const body = new FormData();
  for (const [name, value] of Object.entries<string>(leave.upload.fields)) body.set(name, value);
  body.set('file', new Blob([new Uint8Array(bytes)], { type }));
  await fetch(new URL(leave.upload.url, server.url), { method: 'POST', body });
  return leave.url;
}

/** Brings a big screen to a Millionaire question with these extras. */
async function ask(extras: Partial<Question>, prepare?: (stage: Page) => Promise<unknown>) {
  const questions = sumsPack().questions.map((sum) => ({ ...sum, ...extras, text: sum.text + (extras.text ?? '') }));
  const room = await server.client.createRoom({
    game: 'millionaire',
    pack: { title: 'Media', questions },
    players: ['Asha'],
  });
  await server.client.act(room.code, room.hostToken, 'start', {});
  const faults: string[][] = [];

  async function enter(size: typeof PHONE, seats: typeof room.players, before?: typeof prepare): Promise<Page> {
    const { page, faults: own } = await open(size);
    faults.push(own);
    await holdPass(page, room.code, { seats });
    await before?.(page);
    await page.goto(`/room#${room.code}`);
    await button(page, 'Let’s play').click();
    return page;
  }

  const stage = await enter(BIG_SCREEN, [], prepare);
  return { stage, openPhone: () => enter(PHONE, room.players), faults: () => faults.flat() };
}

test('a picture and maths fit both screens, and faulty or unsafe TeX shows as its source', async () => {
  const refused = String.raw`$\frac{1$ $\href{/join}{x}$ $\ref{x}$ $\def\a{\a\a}\a$ $\pmb{x}$`;
  const { stage, openPhone, faults } = await ask({
    text: String.raw` $5 and $10 <b>x</b> $\color{red}\frac{1}{2}$ \[\text{<i>y</i>}\] ${refused}`,
    media: { kind: 'image', url: await upload('image/gif', DOT), alt: 'A dot' },
  });
  for (const page of [stage, await openPhone()]) {
    const text = page.locator('#question-text');
    await text.locator('mfrac').waitFor();
    expect(await text.locator('math').count()).toBe(2);
    expect(await text.textContent()).toContain('$5 and $10 <b>x</b>');
    expect(await text.textContent()).toContain(refused);
    expect(await text.locator('a, b, i, [href]').count()).toBe(0);
    await page.getByAltText('A dot').evaluate((image: HTMLImageElement) => image.decode());
    expect((await overflow(page)).sideways).toBe(false);
  }
  expect((await overflow(stage)).down).toBe(false);
  await expectAccessible(stage);
  expect(faults()).toEqual([]);
});

test('a sound plays by itself only on the big screen, which can mute it', async () => {
  const { stage, openPhone } = await ask({ media: { kind: 'audio', url: await upload('audio/wav', silence(60)) } });
  await stage.waitForFunction(() => document.querySelector('audio')?.played.length);
  await button(stage, 'Mute').click();
  await stage.waitForFunction(() => document.querySelector('audio')?.muted);
  const phone = await openPhone();
  expect(await phone.locator('audio').evaluate((clip: HTMLAudioElement) => clip.paused)).toBe(true);
});

test('a browser that forbids a clip to start offers Play', async () => {
  const forbidOnce = () => {
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = () => {
      HTMLMediaElement.prototype.play = play;
      return Promise.reject(new DOMException('No gesture yet', 'NotAllowedError'));
    };
  };
  const url = await upload('audio/wav', silence(60));
  const { stage } = await ask({ media: { kind: 'audio', url } }, (page) => page.addInitScript(forbidOnce));
  await button(stage, 'Play').waitFor();
  await expectAccessible(stage);
  await button(stage, 'Play').click();
  await stage.waitForFunction(() => document.querySelector('audio')?.played.length);
});

test('a missing file shows its description, and text without maths loads no library', async () => {
  const { stage } = await ask({ media: { kind: 'video', url: '/media/gone.mp4', alt: 'A rolling ball' } });
  await stage.getByRole('main').getByText('A rolling ball').waitFor();
  const loaded = await stage.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(loaded.filter((name) => name.includes('Formula'))).toEqual([]);
});
