import { expect, test, vi } from 'vitest';
import { ApiError } from '../../shared/api/client.ts';
import type { View } from '../../shared/games/views.ts';
import {
  CROWDED_MS,
  connect,
  PING_MS,
  POLL_MS,
  PONG_MS,
  QUIET_MS,
  REWATCH_MS,
  type SocketListener,
} from '../../web/room/connection/connection.ts';
import { createClock } from '../../web/room/time/clock.ts';
import { fakeTimers } from './fake-timers.ts';

const EPOCH = 1_800_000_000_000;

async function given({ wakeAt = null as number | null, wakeDelay = 0, live = true, random = () => 1 } = {}) {
  const timers = fakeTimers();
  const server = { version: 1, step: 1, wakeAt, failure: undefined as Error | undefined };
  const view = (version = server.version): View =>
    ({ version, step: server.step, wakeAt: server.wakeAt, serverTime: EPOCH + timers.now() }) as View;
  const socket = { send: vi.fn(), reconnect: vi.fn(), close: vi.fn() };
  const seen = { versions: [] as number[], online: true, gone: 0 };
  const poll = vi.fn(async (etag: string | null) => {
    if (server.failure) throw server.failure;
    return etag === `v${server.version}` ? null : { view: view(), etag: `v${server.version}` };
  });
  let listener!: SocketListener;
  const connection = connect({
    code: 'ABCDEF',
    token: 'secret',
    timers,
    clock: createClock(timers.now),
    poll,
    random,
    wakeDelay: (_view, alone) => (alone ? 0 : wakeDelay),
    openSocket: (given) => {
      listener = given;
      return socket;
    },
    onView: ({ version }) => seen.versions.push(version),
    onOnline: (online) => Object.assign(seen, { online }),
    onGone: ({ status }) => Object.assign(seen, { gone: status }),
  });
  const push = (version?: number): void => listener.heard({ type: 'view', view: view(version) });
  await timers.pass(0);
  if (live) {
    listener.opened();
    push();
  }
  poll.mockClear();
  return { timers, server, socket, seen, poll, listener, push, connection };
}

test('watches with its token, and does not poll while the socket brings news', async () => {
  const { timers, socket, poll, push } = await given({ random: () => 0 });
  for (const version of [2, 3, 4, 5]) {
    await timers.pass(QUIET_MS[0] - 1);
    push(version);
  }
  expect(socket.send.mock.calls).toEqual([[{ type: 'watch', code: 'ABCDEF', token: 'secret' }]]);
  expect(poll).not.toHaveBeenCalled();
});

test('catches up within ten seconds of a push that it missed, and watches again', async () => {
  const { timers, server, socket, seen, push } = await given();
  for (const version of [2, 3]) {
    Object.assign(server, { version, step: version });
    socket.send.mockClear();
    await timers.pass(9500);
    expect(seen.versions.at(-1)).toBe(version);
    expect(socket.send).toHaveBeenCalledWith(expect.objectContaining({ type: 'watch' }));
    push();
  }
});

test('goes on checking after a request that never ends', async () => {
  const { timers, server, seen, poll } = await given();
  poll.mockImplementationOnce(() => new Promise(() => {}));
  server.version = 2;
  await timers.pass(2 * QUIET_MS[1]);
  expect(seen.versions).toEqual([1, 2]);
});

test('phones that heard the same push do not ask or ping in the same instant', async () => {
  const [early, late] = await Promise.all([0, 1].map((draw) => given({ random: () => draw })));
  await Promise.all([early, late].map(({ timers }) => timers.pass(QUIET_MS[0] + 1000)));
  expect([early, late].map(({ poll }) => poll.mock.calls.length)).toEqual([1, 0]);
  await Promise.all([early, late].map(({ timers }) => timers.pass(20_000)));
  expect([early, late].map(({ socket }) => socket.send.mock.lastCall[0].type)).toEqual(['ping', 'watch']);
});

test("a watch that gets the gateway's own error is soon sent again", async () => {
  const { timers, socket, listener } = await given({ live: false });
  listener.opened();
  listener.heard({ message: 'Internal server error' });
  await timers.pass(REWATCH_MS[1]);
  expect(socket.send.mock.calls.map(([{ type }]) => type)).toEqual(['watch', 'watch']);
});

test('a screen that the room has no place for polls, and asks for one again only after a minute', async () => {
  const { timers, socket, listener, poll } = await given({ live: false });
  listener.opened();
  listener.heard({ type: 'problem', problem: { code: 'room_full' } });
  await timers.pass(CROWDED_MS[0]);
  expect([socket.send.mock.calls.length, socket.reconnect.mock.calls.length]).toEqual([1, 0]);
  expect(poll.mock.calls.length).toBeGreaterThanOrEqual(CROWDED_MS[0] / POLL_MS);
  await timers.pass(CROWDED_MS[1]);
  expect(socket.send.mock.calls[1][0].type).toBe('watch');
});

test('keeps the highest version when views come out of order', async () => {
  const { push, seen } = await given();
  for (const version of [3, 2, 3, 4]) push(version);
  expect(seen.versions).toEqual([1, 3, 4]);
});

test('polls with the ETag while the socket is down, and stops when it is back', async () => {
  const { timers, server, listener, poll, push, seen } = await given();
  listener.closed();
  server.version = 2;
  await timers.pass(2 * POLL_MS);
  expect(poll.mock.calls).toEqual([['v1'], ['v1'], ['v2']]);
  expect(seen.versions).toEqual([1, 2]);
  listener.opened();
  push();
  await timers.pass(5 * POLL_MS);
  expect(poll).toHaveBeenCalledTimes(3);
});

test('an unanswered ping reconnects and polls; an answered one does neither', async () => {
  const { timers, socket, listener, poll } = await given();
  await timers.pass(PING_MS[1]);
  expect(socket.send).toHaveBeenLastCalledWith({ type: 'ping' });
  listener.heard({ type: 'pong' });
  await timers.pass(PING_MS[1]);
  expect(socket.reconnect).not.toHaveBeenCalled();
  await timers.pass(PONG_MS - 1);
  poll.mockClear();
  await timers.pass(1);
  expect(socket.reconnect).toHaveBeenCalledOnce();
  expect(poll).toHaveBeenCalledOnce();
});

test('the stage asks at wakeAt, and ever less often until the room moves on', async () => {
  const { timers, server, poll } = await given({ wakeAt: EPOCH + 5000 });
  await timers.pass(4999);
  expect(poll).not.toHaveBeenCalled();
  await timers.pass(1001);
  expect(poll).toHaveBeenCalledTimes(2);
  await timers.pass(2000 + 4000 + 5000 + 5000);
  expect(poll).toHaveBeenCalledTimes(6);
  Object.assign(server, { version: 2, wakeAt: null });
  await timers.pass(5000);
  expect(poll).toHaveBeenCalledTimes(7);
});

test('a phone that had to wake the room stops hanging back, until another device gets there first', async () => {
  const { timers, server, poll, push } = await given({ wakeAt: EPOCH + 5000, wakeDelay: 1500 });
  Object.assign(server, { version: 2, wakeAt: EPOCH + 10_000 });
  await timers.pass(10_000);
  expect(poll).toHaveBeenCalledTimes(2);
  server.wakeAt = EPOCH + 15_000;
  push(3);
  await timers.pass(6499);
  expect(poll).toHaveBeenCalledTimes(2);
});

test('a throttled request shows, and is tried again, though the socket is live', async () => {
  const { timers, server, seen, connection } = await given();
  server.failure = new ApiError({ status: 429, code: 'busy', title: '', detail: '' });
  connection.resume();
  await timers.pass(0);
  expect(seen.online).toBe(false);
  server.failure = undefined;
  await timers.pass(2 * POLL_MS);
  expect(seen.online).toBe(true);
});

test('a phone does not ask at wakeAt if a newer view comes while it hangs back', async () => {
  const { timers, server, poll, push } = await given({ wakeAt: EPOCH + 5000, wakeDelay: 1500 });
  await timers.pass(6000);
  server.wakeAt = null;
  push(2);
  await timers.pass(QUIET_MS[0]);
  expect(poll).not.toHaveBeenCalled();
});

test('a device that wakes fetches a whole view, for its time', async () => {
  const { connection, poll } = await given();
  connection.resume();
  expect(poll.mock.calls).toEqual([[null]]);
});

test('is offline only while polls fail', async () => {
  const { timers, server, seen } = await given({ live: false });
  server.failure = new Error('no network');
  await timers.pass(POLL_MS);
  expect(seen.online).toBe(false);
  server.failure = undefined;
  await timers.pass(POLL_MS);
  expect(seen.online).toBe(true);
});

test('stops for good when the room is gone', async () => {
  const { timers, server, seen, socket, poll } = await given({ live: false });
  server.failure = new ApiError({ status: 404, code: 'not_found', title: '', detail: '' });
  await timers.pass(60_000);
  expect(seen.gone).toBe(404);
  expect(socket.close).toHaveBeenCalled();
  expect(poll).toHaveBeenCalledOnce();
});
