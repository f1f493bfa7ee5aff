import { Readable } from 'node:stream';
import { gunzipSync } from 'node:zlib';
import { S3Client } from '@aws-sdk/client-s3';
import { expect, it } from 'vitest';
import { adaptHttp } from '../../../functions/aws/http-adapter.ts';
import { createSiteApp } from '../../../functions/aws/site-app.ts';
import { httpEvent } from './events.ts';

const FILES: Record<string, [type: string, cache: string, body: string]> = {
  '/index.html': ['text/html', 'no-cache', '<h1>Primetime</h1>'],
  '/assets/core-1.js': ['text/javascript', 'immutable', 'export {};'],
};
const CLIP = `${'a'.repeat(32)}.mp4`;

/** The real client, over a bucket in memory. */
function site() {
  const reads: string[] = [];
  const handle = async ({ path }: { path: string }) => {
    reads.push(path);
    const [type = '', cache = '', body = '<Error><Code>NoSuchKey</Code></Error>'] = FILES[path] ?? [];
    const headers = { 'content-type': type, 'cache-control': cache };
    return { response: { statusCode: type ? 200 : 404, headers, body: Readable.from([Buffer.from(body)]) } };
  };
  const client = new S3Client({ endpoint: 'https://s3.invalid', requestHandler: { handle } });
  const SITE_HEADERS = JSON.stringify({ 'X-Frame-Options': 'DENY' });
  const handler = adaptHttp(createSiteApp(client, { SITE_BUCKET: 'site', MEDIA_BUCKET: 'media', SITE_HEADERS }));
  const get = async (path: string, init?: RequestInit) =>
    handler(await httpEvent(new Request(`https://site.invalid${path}`, init), '$default'));
  return { get, reads };
}

it.each(['/', '/join', '/new/wheel', '/packs/edit/', '/me', '/class/t0123456789ab-x_Y-z0123456', '/sign-in/pair'])(
  'serves the page at %s, with its headers',
  async (path) => {
    expect(await site().get(path)).toMatchObject({
      statusCode: 200,
      body: '<h1>Primetime</h1>',
      headers: { 'content-type': 'text/html', 'cache-control': 'no-cache', 'x-frame-options': 'DENY' },
    });
  },
);

it('serves a file as the bucket has it, compressed for those who ask', async () => {
  const { get } = site();
  const { body = '', ...reply } = await get('/assets/core-1.js', { headers: { 'accept-encoding': 'br, gzip' } });
  expect(reply).toMatchObject({
    isBase64Encoded: true,
    headers: { 'content-encoding': 'gzip', 'cache-control': 'immutable' },
  });
  expect(String(gunzipSync(Buffer.from(body, 'base64')))).toBe('export {};');
});

it.each(['/assets/gone-1.js', '/assets/gone', '/robots.txt', '/media/page.html', '/caf%C3%A9.png'])(
  'has nothing at %s',
  async (path) => {
    expect(await site().get(path)).toMatchObject({ statusCode: 404, headers: { 'x-frame-options': 'DENY' } });
  },
);

it('answers HEAD with no body', async () => {
  expect(await site().get('/', { method: 'HEAD' })).toMatchObject({ statusCode: 200, body: '' });
});

it('sends a browser to the bucket for media, of any size, by a link that fixes its type', async () => {
  const { get, reads } = site();
  const { statusCode, headers } = await get(`/media/${CLIP}`);
  const { origin, pathname, searchParams } = new URL(String(headers?.location));
  expect([statusCode, origin + pathname, reads]).toEqual([302, `https://media.s3.invalid/media/${CLIP}`, []]);
  expect(Object.fromEntries(searchParams)).toMatchObject({
    'response-content-type': 'video/mp4',
    'X-Amz-Expires': '3600',
    'X-Amz-SignedHeaders': 'host',
  });
});
