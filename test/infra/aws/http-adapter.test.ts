import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { adaptHttp } from '../../../functions/aws/http-adapter.ts';
import { httpEvent } from './events.ts';

const ADDRESS = 'https://site.invalid/api/v1/echo?to=csv';

it('tells the app when the gateway got a request, and its id', async () => {
  const handler = adaptHttp({
    fetch: (request, { requestContext }) => Response.json({ ...requestContext, query: new URL(request.url).search }),
  });
  const event = await httpEvent(new Request(ADDRESS), 'GET /api/v1/echo', 1234);
  const { body = '' } = await handler(event);
  expect(JSON.parse(body)).toMatchObject({
    timeEpoch: 1234,
    requestId: event.requestContext.requestId,
    query: '?to=csv',
  });
});

it.each(['application/octet-stream', 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet'])(
  'carries every byte of %s both ways',
  async (type) => {
    const bytes = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
    const headers = { 'content-type': type };
    const handler = adaptHttp({ fetch: (request) => new Response(request.body, { headers }) });
    const event = await httpEvent(new Request(ADDRESS, { method: 'POST', headers, body: bytes }), 'POST /api/v1/echo');
    expect(await handler(event)).toMatchObject({ isBase64Encoded: true, body: bytes.toString('base64') });
  },
);

it('carries gzipped text as bytes', async () => {
  const headers = { 'content-type': 'application/json', 'content-encoding': 'gzip' };
  const handler = adaptHttp({ fetch: () => new Response(gzipSync('"Zoë"'), { headers }) });
  const reply = await handler(await httpEvent(new Request(ADDRESS), 'GET /api/v1/echo'));
  expect(reply).toMatchObject({ isBase64Encoded: true, headers });
  expect(String(gunzipSync(Buffer.from(reply.body, 'base64')))).toBe('"Zoë"');
});

it('keeps the byte order mark by which a spreadsheet knows UTF-8', async () => {
  const handler = adaptHttp({ fetch: () => new Response('\ufeffZoë', { headers: { 'content-type': 'text/csv' } }) });
  const event = await httpEvent(new Request(ADDRESS), 'GET /api/v1/echo');
  expect(await handler(event)).toMatchObject({ isBase64Encoded: false, body: '\ufeffZoë' });
});

it('takes a GET with a body, and a header outside Latin-1, as the gateway lets both through', async () => {
  const handler = adaptHttp({ fetch: () => new Response(null, { status: 204 }) });
  const event = await httpEvent(new Request(ADDRESS), 'GET /api/v1/echo');
  const odd = { ...event, body: '{}', headers: { ...event.headers, 'user-agent': '電話' } };
  expect(await handler(odd)).toMatchObject({ statusCode: 204, body: '' });
});
