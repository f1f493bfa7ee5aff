import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { LocalMedia } from '../../../infra/local/media.ts';
import { LIMITS } from '../../../shared/core/limits.ts';
import { startServer } from '../../support/server.ts';

let server;
let now = Date.now();
beforeAll(async () => {
  server = await startServer({ site: tmpdir(), now: () => now });
});
afterAll(() => server.stop());

const ask = (json, token = server.ownerKey) => server.client.json({ method: 'POST', path: '/media', token, json });

function post(url, content) {
  const body = new FormData();
  body.set('file', new Blob([content], { type: 'text/html' }), 'answer-is-paris.html');
  return fetch(server.url + url, { method: 'POST', body });
}

it('an upload is kept under a random name, and served in ranges as the type that was allowed', async () => {
  const { url, upload } = await ask({ type: 'audio/mpeg', size: 8 });
  expect(url).toMatch(/^\/media\/[\da-f]{32}\.mp3$/);
  expect((await fetch(server.url + url)).status).toBe(404);
  expect((await post(upload.url, '<script>')).status).toBe(204);
  const reply = await fetch(server.url + url, { headers: { range: 'bytes=1-6' } });
  expect([reply.status, await reply.text()]).toEqual([206, 'script']);
  expect(Object.fromEntries(reply.headers)).toMatchObject({
    'content-type': 'audio/mpeg',
    'content-range': 'bytes 1-6/8',
    'content-security-policy': expect.stringContaining('sandbox'),
  });
});

it.each([
  [{ type: 'image/svg+xml', size: 1 }, 'invalid_file'],
  [{ type: 'text/html', size: 1, name: `${'a'.repeat(32)}.html` }, 'invalid_file'],
  [{ type: 'image/png', size: LIMITS.mediaBytes + 1 }, 'too_large'],
])('leave to upload %o is refused', async (request, code) => {
  await expect(ask(request)).rejects.toMatchObject({ problem: { code } });
});

it('an upload needs a teacher, its own signature in time, and no more than the size that it declared', async () => {
  await expect(ask({ type: 'image/png', size: 1 }, 'guess')).rejects.toMatchObject({ problem: { status: 401 } });
  const { upload } = await ask({ type: 'image/png', size: 1 });
  expect((await post(upload.url.replace('.png', '.gif'), 'x')).status).toBe(403);
  expect((await post(upload.url.replace('size=1', 'size=2'), 'xx')).status).toBe(403);
  expect(await (await post(upload.url, 'xx')).json()).toMatchObject({
    status: 413,
    detail: expect.stringContaining('declared'),
  });
  expect((await post(upload.url, new Uint8Array(LIMITS.mediaBytes + 1))).status).toBe(413);
  now += 601_000;
  expect((await post(upload.url, 'x')).status).toBe(403);
});

it('a file is deleted from the folder alone, and deleting it again is no fault', async () => {
  const data = mkdtempSync(join(tmpdir(), 'primetime-media-'));
  onTestFinished(() => rmSync(data, { recursive: true }));
  mkdirSync(join(data, 'media'));
  for (const name of ['gone.png', 'kept.png']) writeFileSync(join(data, 'media', name), 'x');
  for (const _ of [1, 2]) await new LocalMedia(data, 'secret', Date.now).delete('gone.png');
  expect(readdirSync(join(data, 'media'))).toEqual(['kept.png']);
});
