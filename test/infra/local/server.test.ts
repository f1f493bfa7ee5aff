import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { startEmbeddedStore } from '../../../infra/local/dynalite/embedded-store.ts';
import type { LocalOptions } from '../../../infra/local/server.ts';
import { startServer, type TestServer } from '../../support/server.ts';

async function serve(options: Partial<LocalOptions> = {}): Promise<TestServer> {
  const server = await startServer(options);
  onTestFinished(server.stop);
  return server;
}

test('the site and the API share a port, and each has its own 404', async () => {
  const { url, client } = await serve();
  expect(await client.config()).toMatchObject({ socketUrl: '/api/v1/socket' });
  expect((await fetch(`${url}/owner`)).headers.get('content-type')).toContain('text/html');
  expect(await (await fetch(`${url}/api/v1/nothing`)).json()).toMatchObject({ code: 'not_found' });
});

test.each(['content-length', 'transfer-encoding'])('an oversize body sent with %s gets its 413', async (framing) => {
  const { url } = await serve();
  const body = Buffer.alloc(40 * 1024 * 1024, ' ');
  const headers = { connection: 'close', [framing]: framing === 'content-length' ? body.length : 'chunked' };
  const sending = request(`${url}/api/v1/rooms`, { method: 'POST', headers }).end(body);
  const [[reply]] = await Promise.all([once(sending, 'response'), once(sending, 'finish')]);
  expect(await json(reply as IncomingMessage)).toMatchObject({ status: 413, code: 'too_large' });
});

test('rooms can be kept for the owner', async () => {
  const { client, ownerKey } = await serve({ rooms: 'owner' });
  await expect(client.createRoom({ game: 'wheel' })).rejects.toMatchObject({ problem: { status: 401 } });
  expect(await client.createRoom({ game: 'wheel' }, ownerKey)).toHaveProperty('code');
});

test('two servers start at once on an empty endpoint, and one pushes the moves made on the other', async () => {
  const store = await startEmbeddedStore();
  onTestFinished(store.stop);
  const [one, other] = await Promise.all([serve({ dynamodb: store.endpoint }), serve({ dynamodb: store.endpoint })]);
  const { code } = await one.client.createRoom({ game: 'wheel' });

  const socket = new WebSocket(`${other.url.replace('http', 'ws')}/api/v1/socket`);
  const heard: string[] = [];
  socket.on('message', (data) => heard.push(String(data)));
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'watch', code }));
  await once(socket, 'message');

  await one.client.join(code, 'Marguerite');
  await expect.poll(() => heard.at(-1)).toContain('Marguerite');
});
