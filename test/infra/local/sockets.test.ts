import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { type ClientOptions, WebSocket } from 'ws';
import { LocalWatchers, PING_MS, SOCKET_PATH, serveSockets } from '../../../infra/local/sockets.ts';

let watchers: LocalWatchers;
let origin: string;

// A message names the room to watch, and is answered with the connection's id.
beforeEach(async () => {
  watchers = new LocalWatchers();
  const server = createServer();
  const onMessage = async (connection: string, room: string): Promise<void> => {
    await watchers.add(room, { connection, tokenHash: null });
    await watchers.send(connection, connection);
  };
  const drop = serveSockets(server, { watchers, onMessage, onError: () => {} });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  origin = `ws://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return () => {
    drop();
    server.close();
  };
});
afterEach(() => vi.useRealTimers());

async function connect(options?: ClientOptions): Promise<WebSocket> {
  const socket = new WebSocket(origin + SOCKET_PATH, options);
  await once(socket, 'open');
  return socket;
}

async function watch(socket: WebSocket, room: string): Promise<string> {
  socket.send(room);
  return String((await once(socket, 'message'))[0]);
}

test('a connection watches one room at a time, and is forgotten when it closes', async () => {
  const socket = await connect();
  await watch(socket, 'first');
  const connection = await watch(socket, 'second');
  expect(watchers.watchedRooms()).toEqual(['second']);

  socket.close();
  await expect.poll(() => watchers.watchedRooms()).toEqual([]);
  await watchers.add('late', { connection, tokenHash: null });
  expect(await watchers.list('late')).toEqual([]);
  expect(await watchers.send(connection, 'hello')).toBe(false);
});

test('an oversize message closes that connection only', async () => {
  const [greedy, other] = [await connect(), await connect()];
  greedy.send('x'.repeat(40_000));
  expect((await once(greedy, 'close'))[0]).toBe(1009);
  expect(await watch(other, 'room')).toBeTruthy();
});

test('no other path takes a socket', async () => {
  await expect(once(new WebSocket(`${origin}/elsewhere`), 'open')).rejects.toThrow('400');
});

test('a client that stops reading is dropped', async () => {
  const socket = await connect();
  const connection = await watch(socket, 'room');
  socket.pause();
  let sent = 0;
  while (sent < 1000 && (await watchers.send(connection, 'x'.repeat(100_000)))) sent++;
  expect(sent).toBeLessThan(1000);
  await expect.poll(() => watchers.watchedRooms()).toEqual([]);
  socket.terminate();
});

test('a client that misses a ping is dropped, and one that answers stays', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const [silent, alive] = [await connect({ autoPong: false }), await connect()];
  vi.advanceTimersByTime(PING_MS);
  await once(alive, 'ping');
  await watch(alive, 'after the pong');
  vi.advanceTimersByTime(PING_MS);
  await once(silent, 'close');
  expect(await watch(alive, 'room')).toBeTruthy();
});
